"""Which cases have `jvp` checks unasked."""

import shutil

from opconform import shipped
from opconform.reference.op import catalogue
from opconform.suite.load import load_checks


def ids(*paths, op):
    return {check.id for check in load_checks(paths, globs=[f"{op}/*/jvp"])}


def test_every_differentiable_op_is_checked_in_forward_mode():
    checked = {check.op for check in load_checks(globs=["*/jvp"])}
    assert {name for name, op in catalogue().items() if op.differentiable} <= checked


def test_conjugates_kinks_and_ties_are_among_them():
    assert ids(op="tanh") == {"tanh/ordinary/float32/jvp", "tanh/ordinary/complex64/jvp"}
    assert "maximum/special-points/float32/jvp" in ids(op="maximum")
    assert "max/ties/float32/jvp" in ids(op="max")


def test_a_users_probes_have_none_unless_they_ask(tmp_path):
    shutil.copy(shipped.CASES / "unary" / "abs.yaml", tmp_path)
    (tmp_path / "asks.yaml").write_text("{op: exp, probes: [{use: values, dtypes: float16, checks: jvp}]}")
    assert not ids(tmp_path, op="abs")
    assert "exp/tails/float16/jvp" in ids(tmp_path, op="exp")
    assert "exp/cotangents/float16/jvp" not in ids(tmp_path, op="exp")
