"""Each dtype of a shipped op borrows the forms of call that the others have."""

import shutil

import pytest

from opconform import shipped
from opconform.suite.check import Tier
from opconform.suite.load import load_checks


def samples(op, dtype, kind="forward"):
    return [sample for check in load_checks(globs=[f"{op}/*/{dtype}/{kind}"]) for sample in check.build()]


@pytest.mark.parametrize("dtype", ["bfloat16", "int8", "uint32", "complex128"])
@pytest.mark.parametrize("op", ["cumsum", "flip"])
def test_every_dtype_is_empty_long_and_strided(op, dtype):
    found = samples(op, dtype)
    assert any(it.inputs["x"].size == 0 for it in found)
    assert any(it.inputs["x"].size > 65536 and it.layouts["x"] == "transposed" for it in found if it.layouts)


def test_one_check_brings_as_many_settings_as_it_can():
    found = [it.attrs for it in samples("cumsum", "int8") if it.attrs.get("exclusive") or it.attrs.get("reverse")]
    assert {tuple(sorted(it.items())) for it in found} == {(("exclusive", True), ("reverse", True))}


def test_a_16_bit_dtype_has_one_second_derivative():
    assert [it.case for it in load_checks(globs=["tanh/*/bfloat16/gradgrad"])] == ["ordinary"]


def test_an_op_that_names_its_probes_gets_zero_cotangents():
    assert any(it.cotangents and not it.cotangents[0].any() for it in samples("conv2d", "bfloat16", "grad"))


def test_the_full_tier_holds_the_standard_one():
    standard, full = ({it.id for it in load_checks(globs=["flip/*"], tier=tier)} for tier in (Tier.STANDARD, Tier.FULL))
    assert standard < full


def test_a_users_file_borrows_nothing(tmp_path):
    shutil.copy(shipped.CASES / "shape" / "flip.yaml", tmp_path)
    assert not load_checks([tmp_path], globs=["flip/*/int8/*"])


def test_without_a_probe_leaves_out_its_variants(tmp_path):
    (tmp_path / "a.yaml").write_text("{op: sum, probes: [{use: shapes, without: [long]}]}")
    cases = {it.case for it in load_checks([tmp_path])}
    assert "short-rows" in cases
    assert not cases & {"long", "long-backward"}
