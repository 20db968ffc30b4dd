"""The signs that one failure shows."""

import numpy as np
import pytest

from opconform.results.records import Grade
from opconform.results.signs import FITS
from opconform.verdict.signs.reading import read_signs

X = np.linspace(0.1, 3, 301, dtype=np.float32)


def shown(one, *outputs):
    reply = one.reply(*outputs)
    signs = read_signs(one.trial, [reply], one.replied(reply), Grade.CONFORMANT)
    return {sign: detail for sign, detail in signs.items() if detail != FITS}


@pytest.mark.parametrize(
    ("wrong", "signs"),
    [
        (lambda y: y, {}),
        (lambda y: np.where(np.arange(301) < 128, y, 0), {"past-index": "128"}),
        (lambda y: y * np.float32(1.001), {"factor": "1 + 0.001"}),
        (lambda y: y.astype(np.float16).astype(np.float32), {"narrower": "float16", "fewer-bits": "11"}),
        (lambda y: y + np.cos(X * 50), {}),
    ],
)
def test_each_mistake_shows_its_own_sign_and_noise_shows_none(bench, wrong, signs):
    assert shown(bench("sqrt", x=X), wrong(np.sqrt(X))) == signs


def test_a_constant_is_noted_also_where_the_shape_is_wrong(bench):
    one = bench("add", x=X, y=X, sample={"constants": {"y": "tensor"}})
    assert shown(one, X[:5]) == {"constants": ""}
