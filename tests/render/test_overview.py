"""Scores, findings and portability."""

import pytest

from opconform.render.findings import find
from opconform.render.overview import GateState, survey
from opconform.render.portability import conventions, mode_pairs
from opconform.render.scores import Share, score
from opconform.render.text import percent
from opconform.results.records import Element, Standing


def test_every_op_weighs_the_same(record):
    records = [record(f"many/c{n}/float32/forward") for n in range(1000)]
    records += [record("few/c/float32/forward", status="error"), record("absent/c/float32/forward", status="unmapped")]
    found = score("t", records)
    assert found.conforms == Share(0.5, 2)
    assert found.supported == Share(pytest.approx(2 / 3), 3)


def test_survivors_are_not_scored_and_routes_stay_apart(record):
    found = score(
        "t",
        [
            record("a/one/float32/forward"),
            record("a/two/float32/forward", status="survived"),
            record("b/one/float32/forward", status="error", route="composed"),
            record("b/two/float32/forward", status="crash", route=None),
        ],
    )
    assert (found.native, found.composed) == (Share(1, 1), Share(0, 1))


def test_a_baseline_passes_the_gate_and_raises_no_score(record, results):
    overview = survey(results(record("a/c/float32/forward", status="error", standing=Standing.KNOWN)))
    [found] = overview.scores
    assert (overview.gate_of(found), found.known, found.conforms.value) == (GateState.PASSED, 1, 0)


@pytest.mark.parametrize(("share", "text"), [(1, "100%"), (0.99999, "99.9%"), (1e-6, "0.1%"), (0, "0%"), (None, "–")])
def test_only_all_is_100_percent(share, text):
    assert percent(share) == text


def test_findings_group_by_cause_and_come_worst_first(record):
    known = {"status": "crash", "standing": Standing.KNOWN, "cause": "one"}
    records = [
        record("tanh/c/float32/forward", status="fail", kind="inaccurate"),
        record("div/c/int32/forward", **known),
        record("mod/c/int32/forward", **known),
        record("add/c/float16/forward", status="error", message="no memory for 12 float16 at 0xa1"),
        record("mul/c/float32/forward", status="error", message="no memory for 345 float32 at 0xff"),
        record("selu/c/float32/gradgrad", status="fail", kind="inaccurate"),
        record("selu/c/float32/grad", "acme/graph/cpu", "fail", "wrong"),
        record("exp/c/float32/forward", status="unsupported", standing=Standing.NEW),
        record("log/c/float32/forward", status="unsupported"),
    ]
    assert [(finding.title, len(finding.records)) for finding in find(records, {})] == [
        ("selu: wrong gradients", 2),
        ("add, mul: error, no memory for 12 float16 at 0xa1", 2),
        ("exp: unsupported", 1),
        ("tanh: inaccurate values", 1),
        ("div, mod: crash", 2),
    ]


def test_lost_float64_precision_is_one_finding_and_hides_no_gross_error(record):
    wrong = {"status": "fail", "kind": "wrong"}
    close, gross = ((Element("out", (), "0.71478985", got),) for got in ("0.7147899", "-0.04"))
    records = [
        record("selu/c/float64/grad", **wrong, error=1e8, worst=close),
        record("tanh/c/float64/forward", **wrong, error=1e7, worst=close),
        record("selu/stated/float64/grad", **wrong, error=7e5, worst=gross),
        record("selu/c/complex64/grad", **wrong),
    ]
    assert [finding.title for finding in find(records, {})] == [
        "selu: wrong complex gradients",
        "selu: wrong gradients",
        "tanh, selu: float64 has only about the accuracy of float32",
    ]


def test_portability_compares_conventions_and_the_modes_of_one_backend(mixed):
    by_target = survey(mixed).by_target
    [row] = conventions(by_target)["nan"]
    assert row.differs
    assert [[followed.value for followed in target] for target in row.targets] == [["skips"], [], ["propagates"]]
    [pair] = mode_pairs(by_target)
    assert (pair.targets, pair.compared, pair.differing) == (("acme/eager/cpu", "acme/graph/cpu"), 1, {"selu": 1})


def test_no_autodiff_is_one_figure_and_no_part_of_supported(record, results):
    lacking = {"status": "unsupported", "message": "acme has no automatic differentiation"}
    records = [record("a/c/float32/forward"), record("a/c/float32/grad", **lacking)]
    records += [record(f"b/c/float32/{kind}", status="unmapped") for kind in ("forward", "grad", "gradgrad")]
    found = score("t", records)
    assert (found.supported, found.not_run, found.unasked) == (Share(0.5, 2), 1, 3)
    assert survey(results(*records)).no_autodiff.startswith("acme/eager/cpu: 3 checks of derivatives")
    lost = score("t", [records[0], record("a/c/float32/grad", **lacking, standing=Standing.NEW)])
    assert (lost.new, lost.unasked) == (1, 0)
    assert score("t", [*records, record("d/c/float32/grad")]).unasked == 0
