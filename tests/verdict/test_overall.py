"""A 16-bit result is judged as a whole too, and a long sum must be as good as one by blocks."""

import numpy as np
import pytest

from opconform.dtypes import HALVES, float_format, narrow, widen
from opconform.reference.bounds.dithering import Dither
from opconform.results.records import Grade, Kind, Status
from opconform.selftest.request import reply_of
from opconform.selftest.styles import styles_for
from opconform.suite import draws
from opconform.suite.check import Tolerance
from opconform.suite.load import load_checks
from opconform.verdict.expected import Expected
from opconform.verdict.overall import RUNS, Yardstick
from opconform.verdict.trial import Trial
from opconform.worker import Tensor
from opconform.worker.messages import Reply

ATTENTION = "scaled_dot_product_attention"


def drawn(seed, *shape, dtype="bfloat16"):
    return narrow(draws.uniform(seed, shape, -2, 2), dtype)


def verdict_on(trial, kernel):
    check = trial.check
    replies = [reply_of(kernel, check.definition, check.dtype, call) for call in trial.calls]
    return trial.judge(replies, profile=Grade.CONFORMANT, target="")


def test_a_scale_that_every_element_may_have_fails_the_whole(bench):
    norm = bench("rms_norm", "bfloat16", x=drawn(0, 512, 8))
    [expected] = norm.expected
    assert (0.03 * abs(expected.value) < expected.allowance(Grade.CONFORMANT)).all()
    assert norm.outcome(list(expected.value)) == "pass"
    assert norm.outcome(list(expected.value * 1.01)) == "inaccurate"
    assert norm.judged(list(expected.value * 1.01), profile="relaxed").grade is Grade.RELAXED
    verdict = norm.judged(list(expected.value * 0.97), profile="relaxed")
    assert (verdict.kind, verdict.grade) == (Kind.WRONG, None)
    assert verdict.message.startswith("as a whole, out is 3.0")


def test_noise_that_every_element_may_have_fails_the_whole(bench):
    norm = bench("rms_norm", "bfloat16", x=drawn(0, 512, 8))
    [expected] = norm.expected
    noise = 0.7 * expected.allowance(Grade.CONFORMANT) * draws.signs(1, (512, 8))
    assert "RMS error" in norm.judged(list(expected.value + noise)).message


def test_a_stated_tolerance_decides_alone(bench):
    norm = bench("rms_norm", "bfloat16", x=drawn(0, 512, 8), check={"tolerance": Tolerance(rtol=0.05)})
    assert norm.outcome(list(norm.expected[0].value * 1.03)) == "pass"


def test_zeros_fail_a_long_causal_attention(bench):
    inputs = {name: drawn(at, 1, 1, 512, 128) for at, name in enumerate(("query", "key", "value"))}
    attention = bench(ATTENTION, "bfloat16", attrs={"causal": True}, **inputs)
    late = np.arange(512)[:, None] >= 64
    assert attention.outcome(list(np.where(late, 0.0, attention.expected[0].value))) == "wrong"


def test_a_vendors_fused_op_is_judged_as_a_whole(tmp_path):
    (tmp_path / "fused.yaml").write_text("""
        op: fused
        reference: return rms_norm(x + r) * silu(r)
        cases:
          - name: a
            dtypes: [bfloat16]
            inputs: {x: {normal: [0, 1], shape: [512, 8]}, r: {normal: [1, 1], shape: [512, 8]}}
    """)
    [trial] = map(Trial, load_checks([tmp_path / "fused.yaml"]))
    value = trial.candidates[0].outputs[0][0].value
    replies = [Reply("ok", (Tensor.of(narrow(value * factor, "bfloat16")),)) for factor in (1, 1.08)]
    right, large = (trial.judge([it], profile=Grade.CONFORMANT, target="") for it in replies)
    assert right.status is Status.PASS
    assert "too large" in large.message


CORRELATED = {
    "equal values": lambda seed: np.full((40, 50), draws.uniform(seed, (), 0.1, 4)),
    "equal rows": lambda seed: np.tile(draws.uniform(seed, (3,), -4, 4), (700, 1)),
    "one row": lambda seed: draws.uniform(seed, (1, 2000), -4, 4),
    "a large mean": lambda seed: draws.uniform(seed, (1, 300), 30, 34),
    "two elements": lambda seed: draws.uniform(seed, (1, 2), -4, 4),
}


@pytest.mark.parametrize("inputs", CORRELATED)
@pytest.mark.parametrize("op", ["layer_norm", "softmax", "logsumexp", "var"])
def test_honest_kernels_pass_where_roundings_are_shared(bench, op, inputs):
    for seed in range(8):
        dtype, kind = HALVES[seed % 2], ("forward", "grad")[seed // 2 % 2]
        trial = bench(op, dtype, kind, attrs={"axis": -1}, x=list(CORRELATED[inputs](seed))).trial
        for style in styles_for(trial.check.definition, dtype):
            assert not verdict_on(trial, style).status.failed, (seed, style.name)


@pytest.mark.parametrize(("shared", "own"), [(1, 0), (5, 0), (3, 0.3), (0, 1)])
def test_the_rate_of_false_alarms_is_within_the_derived_one(shared, own):
    """With no floors, and every rounding at the bottom of a binade, where it errs the most."""
    form, size, random = float_format("bfloat16"), 32, np.random.RandomState(0)
    reach = np.concatenate([random.standard_normal((shared, size)), own * np.eye(size)])
    allowances = {Grade.CONFORMANT: 4 * np.abs(reach).sum(0)}
    yardstick = Yardstick(Expected("out", "bfloat16", np.ones(size), np.zeros(size, bool), allowances))
    numbers, alarms, tries = 1 + np.arange(len(reach)) / 64, 0, 0
    for turn in range(500):
        dithers = (Dither(form, turn * 7919 + (run << 12)) for run in range(RUNS))
        most_rms, most_scale = yardstick.explained_by(
            [1 + (it.spent(numbers, np.ones(len(reach)))[0] - numbers) @ reach for it in dithers]
        )
        signal = 1 / allowances[Grade.CONFORMANT]
        errors = random.uniform(-1, 1, (400, len(reach))) @ reach * signal
        rms, scale = np.sqrt(np.mean(errors**2, 1)), errors @ signal / (signal @ signal)
        alarms, tries = alarms + np.count_nonzero((rms > most_rms) | (abs(scale) > most_scale)), tries + len(errors)
    assert alarms / tries < 2e-4


def test_a_scatter_may_stall_on_random_terms_of_one_sign(bench):
    x, ids = narrow(draws.uniform(0, (4000,), 1, 2), "bfloat16"), np.arange(4000) % 2
    summed = bench(
        "segment_sum", "bfloat16", attrs={"num_segments": 2}, sample={"shuffled": True}, x=x, segment_ids=ids
    )
    assert summed.outcome([512, 512]) == "pass"


def test_a_long_running_sum_is_only_relaxed(bench):
    x = np.full(1_000_000, 101, np.float32)
    mean = bench("mean", x=x)
    assert mean.outcome(x.reshape(250, 4000).cumsum(1)[:, -1].cumsum()[-1] / 1e6) == "pass"
    running = mean.judged(x.cumsum()[-1] / 1e6)
    assert (running.kind, running.grade) == (Kind.INACCURATE, Grade.RELAXED)
    assert mean.outcome(90.0, profile="relaxed") == "wrong"


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32"])
def test_the_mean_of_millions_of_equal_values_is_neither_zero_nor_3_percent_short(bench, dtype):
    mean = bench("mean", dtype, attrs={"axis": 0}, x=np.full((4_000_000, 1), narrow(101, dtype)))
    assert mean.outcome([101], profile="strict") == "pass"
    assert mean.outcome([98]) == mean.outcome([98], profile="strict") == "inaccurate"
    assert mean.outcome([0], profile="relaxed") == "wrong"


@pytest.mark.parametrize("dtype", HALVES)
@pytest.mark.parametrize(("op", "weight"), [("instance_norm", (64,)), ("conv1d", (64, 64, 1))])
def test_the_gradient_of_a_bias_passes_as_a_whole_with_each_samples_share_stored(bench, op, weight, dtype):
    for seed, samples in enumerate((2, 3, 5, 17, 64)):
        x, g = (widen(drawn(2 * seed + at, samples, 64, 9, dtype=dtype)) for at in range(2))
        g[-1] = widen(narrow(g[-1] - g.sum(0) * (seed % 2), dtype))  # so that the shares all but cancel
        inputs = {"x": list(x), "weight": drawn(seed, *weight, dtype=dtype), "bias": [0] * 64}
        trial = bench(op, dtype, "grad", sample={"cotangents": (g,)}, **inputs)
        dx, dweight, dbias = (narrow(it.value, dtype) for it in trial.expected)
        stored = narrow(widen(narrow(g.sum(2), dtype)).sum(0), dtype)
        assert (stored != dbias).any()
        assert trial.outcome(dx, dweight, stored) == "pass"
        if seed % 2 == 0:
            assert trial.outcome(dx, dweight, narrow(widen(stored) * 1.02, dtype)) != "pass"


def test_a_scan_may_be_one_running_sum(bench):
    x = np.full(300_000, 101, np.float32)
    assert bench("cumsum", attrs={"axis": 0}, x=x).outcome(x.cumsum()) == "pass"


@pytest.mark.parametrize("profile", ["strict", "conformant", "relaxed"])
def test_a_spurious_nan_is_special_at_every_grade(bench, profile):
    conv = bench("conv2d", "bfloat16", attrs={"padding": 1}, x=[[[[1, np.nan]]]], weight=[[[[1, 1], [1, 1]]]])
    assert conv.outcome([[[[1, np.nan, np.nan]] * 2]], profile=profile) == "pass"
    assert conv.outcome([[[[np.nan] * 3] * 2]], profile=profile) == "special"
