"""Winograd's and Fourier's convolutions reach `relaxed`, and reduced precision does not reach `conformant`."""

from fractions import Fraction
from functools import partial

import numpy as np
import pytest
from scipy import fft

from opconform.dtypes import narrow, widen
from opconform.results.records import Grade, Kind, Status
from opconform.suite import draws
from opconform.suite.check import Tier
from opconform.suite.load import load_checks
from opconform.verdict.trial import Trial
from opconform.worker import Tensor
from opconform.worker.messages import Reply

# Each kernel correlates x [N, C, H, W] with w [M, C, kH, kW], without padding.


def direct(x, w):
    return np.einsum("nchwij,mcij->nmhw", np.lib.stride_tricks.sliding_window_view(x, w.shape[2:], (2, 3)), w)


def fourier(x, w):
    """SciPy transforms float32 in float32."""
    plane = x.shape[2:]
    y = fft.irfft2(np.einsum("nchw,mchw->nmhw", fft.rfft2(x), fft.rfft2(w, plane).conj()), plane)
    return y[..., : plane[0] - w.shape[2] + 1, : plane[1] - w.shape[3] + 1]


def winograd_matrices(points, outputs):
    """Of F(outputs, 3), by Toom and Cook's evaluation at these points and at infinity."""
    points = list(map(Fraction, points))

    def evaluation(terms):
        return np.array([[float(p**power) for power in range(terms)] for p in points] + [[0] * (terms - 1) + [1]])

    return evaluation(outputs).T, evaluation(3), np.linalg.inv(evaluation(outputs + 2)).T


def winograd(x, w, *, points):
    """Transformed tiles are stored in the inputs' dtype, and sums run in float32 at least."""
    if w.shape[2:] != (3, 3):
        return direct(x, w)
    step, wide = len(points) - 1, np.promote_types(x.dtype, np.float32)
    back, of_filter, of_tile = (matrix.astype(wide) for matrix in winograd_matrices(points, step))

    def transformed(matrix, tiles):
        return (matrix @ tiles.astype(wide) @ matrix.T).astype(x.dtype).astype(wide)

    height, width = x.shape[2] - 2, x.shape[3] - 2
    whole = np.pad(x, [(0, 0), (0, 0), (0, -height % step), (0, -width % step)])
    tiles = np.lib.stride_tricks.sliding_window_view(whole, (step + 2, step + 2), (2, 3))[:, :, ::step, ::step]
    y = transformed(back, np.einsum("nchwij,mcij->nmhwij", transformed(of_tile, tiles), transformed(of_filter, w)))
    y = y.swapaxes(3, 4).reshape(len(x), len(w), whole.shape[2] - 2, whole.shape[3] - 2)
    return y[..., :height, :width].astype(x.dtype)


FAST = {
    "fourier": fourier,
    "winograd-2x2": partial(winograd, points=(0, 1, -1)),
    "winograd-4x4": partial(winograd, points=(0, 1, -1, 2, -2)),
    "winograd-6x6": partial(winograd, points=(0, 1, -1, 2, -2, 0.5, -0.5)),
}


def padded(x):
    return np.pad(x, [(0, 0), (0, 0), (1, 1), (1, 1)])


def conv2d(kernel, order, x, w, *others):
    """With a 3 by 3 kernel and padding 1, or its gradients, all by one algorithm."""
    if order == 0:
        return [kernel(padded(x), w) + (others[0][:, None, None] if others else 0)]
    *bias, g = others
    of_x = kernel(padded(g), w.swapaxes(0, 1)[..., ::-1, ::-1])
    of_w = kernel(padded(x).swapaxes(0, 1), g.swapaxes(0, 1)).swapaxes(0, 1)
    return [of_x, of_w, *(widen(g).sum((0, 2, 3)).astype(g.dtype) for _ in bias)]


@pytest.fixture(scope="module")
def trials():
    """The shipped checks of conv2d with such a kernel, but for NaN and overflow, which these algorithms spread."""
    cases = "ordinary small one-sign ties ordinary-tiles-*"
    globs = [f"conv2d/{case}/float??/{kind}" for case in cases.split() for kind in ("forward", "grad")]
    return [Trial(check) for check in load_checks((), globs=globs, tier=Tier.STANDARD)]


def verdict_on(trial, kernel, profile):
    with np.errstate(all="ignore"):
        answers = [conv2d(kernel, call.order, *(tensor.numpy() for tensor in call.tensors)) for call in trial.calls]
    replies = [Reply("ok", tuple(Tensor.of(np.ascontiguousarray(y)) for y in answer)) for answer in answers]
    return trial.judge(replies, profile=profile, target="fake/eager/cpu")


@pytest.mark.parametrize("name", FAST)
def test_fast_algorithms_reach_relaxed(trials, name):
    # Larger tiles are not used in 16 bits, where they lose too many digits.
    chosen = [trial for trial in trials if trial.check.dtype != "float16" or name == "winograd-2x2"]
    assert len(chosen) >= 12
    verdicts = {trial.check.id: verdict_on(trial, FAST[name], Grade.RELAXED) for trial in chosen}
    assert {check: verdict.error for check, verdict in verdicts.items() if verdict.status is not Status.PASS} == {}
    assert any(verdict.grade is Grade.RELAXED for verdict in verdicts.values())


def with_bits(bits, x):
    significand, exponent = np.frexp(x)
    return np.ldexp(np.rint(significand * 2**bits) / 2**bits, exponent)


@pytest.mark.parametrize(("bits", "passes"), [(24, True), (11, False), (8, False)], ids=["float32", "tf32", "bfloat16"])
def test_only_full_precision_is_conformant(trials, bits, passes):
    chosen = [trial for trial in trials if trial.check.dtype == "float32" and trial.check.case.startswith("ordinary")]
    assert len(chosen) >= 5
    for trial in chosen:
        verdict = verdict_on(trial, lambda x, w: direct(with_bits(bits, x), with_bits(bits, w)), Grade.CONFORMANT)
        assert (verdict.status is Status.PASS) == passes, trial.check.id


def test_a_nan_may_neither_spread_nor_vanish_at_any_grade(bench):
    x, w = (narrow(draws.uniform(at, shape, -1, 1), "float32") for at, shape in enumerate([(2, 1, 5, 5), (1, 1, 3, 3)]))
    x[0, 0, 0, 0] = np.nan
    trial, y = bench("conv2d", x=x, weight=w), direct(x, w)
    assert trial.judged(y).status is Status.PASS
    assert trial.judged(fourier(x, w), profile="relaxed").kind is Kind.SPECIAL
    assert trial.judged(np.nan_to_num(y)).kind is Kind.SPECIAL
    assert trial.judged(np.full_like(y, np.nan)).kind is Kind.SPECIAL
