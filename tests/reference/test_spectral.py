"""Windows, transforms of pairs of reals and mel filters, against their formulas in arbitrary precision."""

import numpy as np
import pytest
from flint import acb, arb

from opconform.suite import draws

FORWARD = ("forward",)


def cosines(*factors, size=7, points=7):
    return np.array(
        [sum(it * (arb(2 * i * turns) / points).cos_pi() for turns, it in enumerate(factors)) for i in range(size)]
    )


def summed(numbers, sign=-1):
    """The transform by its definition, as pairs."""
    count = len(numbers)
    terms = [sum(x * (acb(sign * 2 * j * k) / count).exp_pi_i() for j, x in enumerate(numbers)) for k in range(count)]
    return np.array([[it.real, it.imag] for it in terms])


def numbers(pairs):
    return [acb(*it) for it in pairs]


OPS = {"stft": lambda x, window: np.array([[summed(x[0, at : at + 3] * window)[:2] for at in (0, 2)]])}


@pytest.mark.parametrize("periodic", [True, False])
@pytest.mark.parametrize(
    ("op", "factors"),
    [("hann", ["0.5", "-0.5"]), ("hamming", ["0.54", "-0.46"]), ("blackman", ["0.42", "-0.5", "0.08"])],
)
def test_windows(audit, op, factors, periodic):
    truth, attrs = cosines(*map(arb, factors), points=6 + periodic), {"size": 7, "periodic": periodic}
    audit(f"{op}_window", "float64", lambda: truth, [], {**attrs, "dtype": "float64"}, FORWARD)


@pytest.mark.parametrize(
    ("attrs", "parts", "formula"),
    [
        ({}, 2, lambda x: summed(numbers(x))),
        ({"inverse": True, "n": 3}, 2, lambda x: summed(numbers(x[:3]), 1) / 3),
        ({"onesided": True, "n": 6}, 1, lambda x: summed([*numbers(x), acb(0)])[:4]),
        (
            {"onesided": True, "inverse": True, "n": 5},
            2,
            lambda x: summed([*numbers(x[:3]), *numbers(x[2:0:-1] * [1, -1])], 1)[:, :1] / 5,
        ),
    ],
)
def test_dft(audit, attrs, parts, formula):
    audit("dft", "float64", formula, [draws.uniform(0, (5, parts), -3, 3)], attrs, FORWARD)


def test_stft(audit):
    inputs = [draws.uniform(0, (1, 6), -3, 3), draws.uniform(1, (3,), 0, 1)]
    audit("stft", "float64", OPS["stft"], inputs, {"frame_length": 3, "hop": 2})


def test_mel_filters(audit):
    low, high = (2595 * (1 + arb(hertz) / 700).log() / arb(10).log() for hertz in (50, 7000))
    hertz = [700 * (10 ** ((low + (high - low) * at / 7) / 2595) - 1) for at in range(7)]
    edges = [int((it * 65 / 16000).floor().unique_fmpz()) for it in hertz]
    truth = np.zeros((33, 5), object)
    for term, band in np.ndindex(33, 5):
        first, peak, last = edges[band : band + 3]
        if first < term < last:
            truth[term, band] = arb(term - first) / (peak - first) if term < peak else arb(last - term) / (last - peak)
    attrs = {"bands": 5, "dft_length": 64, "sample_rate": 16000, "lowest": 50, "highest": 7000, "dtype": "float64"}
    audit("mel_weight_matrix", "float64", lambda: truth, [], attrs, FORWARD)


def test_a_filter_whose_edge_lies_on_a_term_is_open(bench):
    attrs = {"bands": 3, "dft_length": 31, "sample_rate": 16000, "lowest": 500, "highest": 7000, "dtype": "float32"}
    assert bench("mel_weight_matrix", attrs=attrs).expected[0].open.all(0).tolist() == [True, False, False]
