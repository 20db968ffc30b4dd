"""The quick tier is a share of the standard one, by rules that hold for any op."""

import numpy as np
import pytest

import opconform
from opconform.suite.check import Tier
from opconform.suite.load import load_checks, load_file
from opconform.suite.quick import WITNESSES


def ids(op, tier):
    return {check.id for check in load_checks(globs=[f"{op}/*"], tier=tier)}


@pytest.mark.parametrize("op", ["exp", "sum", "conv2d", "bitwise_and", "fft", "gelu_by_erf"])
def test_it_lies_between_smoke_and_standard(op):
    smoke, quick, standard = (ids(op, tier) for tier in (Tier.SMOKE, Tier.QUICK, Tier.STANDARD))
    assert smoke <= quick < standard
    assert quick


def test_it_catches_an_exp_that_stops_after_64_elements_which_smoke_passes():
    def exp(x):
        with np.errstate(all="ignore"):
            return np.where(np.arange(x.size).reshape(x.shape) < 64, np.exp(x.astype("d")), 0).astype(x.dtype)

    opconform.check(exp, like="exp", dtypes=["float32"], tier="smoke")
    with pytest.raises(AssertionError, match="exp/"):
        opconform.check(exp, like="exp", dtypes=["float32"], tier="quick")


def test_a_users_file_gets_its_share_and_can_ask_for_more(write):
    text = """
        op: sigmoid
        cases:
          - {name: usual, dtypes: [float64, float32], inputs: {x: [1]}}
          - {name: asked, tier: quick, dtypes: [float64, float32], inputs: {x: [1]}}
          - {name: rare, tier: full, inputs: {x: [1]}}
        probes:
          - {use: [tails, lengths], dtypes: [float32, float64]}
    """
    assert {check.id.removeprefix("sigmoid/") for check in load_file(write(text), tier=Tier.QUICK)} == {
        "usual/float64/forward",
        "asked/float64/forward",
        "asked/float32/forward",
        "tails/float32/forward",
        "tails/float32/grad",
        "tails/float32/gradgrad",
    }


def test_every_witness_is_a_check_of_the_tier():
    """Otherwise run `python benchmarks/causes_by_tier.py --choose`."""
    assert WITNESSES
    assert {check.id for check in load_checks(globs=sorted(WITNESSES), tier=Tier.QUICK)} == WITNESSES


@pytest.mark.parametrize("op", ["exp", "sum", "conv2d", "layer_norm"])
def test_a_backend_without_second_derivatives_still_has_its_gradient_checked(op):
    assert any("/ordinary" in check and check.endswith("/float32/grad") for check in ids(op, Tier.QUICK))
