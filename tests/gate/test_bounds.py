import pytest

from opconform.gate.baseline import load_baselines
from opconform.results.records import Kind, Status

A, B, C = (f"tanh/{case}/float32/forward" for case in "abc")


@pytest.mark.parametrize(
    ("then", "now", "standing"),
    [
        ("#50:0/50", "#50:49/50", "worse"),
        ("#50:0/50", "#50:1/50", "worse"),
        ("#1:0/50", "#2:0/50", "worse"),
        ("#49:0/50", "#50:0/50", "worse"),
        ("#20:8/50", "#25:10/50", "known"),
        ("#20:8/50", "#26:8/50", "worse"),
        ("#20:8/50", "#20:11/50", "worse"),
        ("#20:8/50", "#1:0/50", "known"),
        ("#20:8/50", "#20/50", "known"),
    ],
)
def test_a_known_failure_may_not_spread_nor_gain_nans(bench, then, now, standing):
    bench.update(f"{A} wrong 9 {then}")
    assert bench.standings(f"{A} wrong 9 {now}") == [standing]


def test_few_bad_elements_cannot_hide_behind_many(bench):
    bench.update(f"{A} wrong 9 #30:0/50", f"{B} wrong 9 #1000:0/1000", f"{C} wrong 9 #40:0/40")
    assert bench.standings(f"{A} wrong 9 #50:0/50", f"{A} wrong 9 #37:0/50") == ["worse", "known"]
    assert len(bench.entries["npu-tanh-wrong"].covers) == 2


@pytest.mark.parametrize(
    ("outcome", "standing"),
    [("3 #2:0/50", "known"), ("9 #2:0/50", "worse"), ("3 #50:0/50", "worse"), ("3 #2:1/50", "worse"), ("", "worse")],
)
def test_a_flaky_result_is_held_to_the_bounds_of_its_intermittent_rule(bench, outcome, standing):
    bench.write("entries: [{pattern: tanh/*, status: fail, ceiling: 4, bad: 2, special: 0, intermittent: true}]")
    assert bench.standings(f"{A} flaky {outcome}") == [standing]


STORED = """\
entries:
  - id: table
    reason: Coarse table.
    covers:
      # the worst of them
      - {pattern: "tanh/{a,b,c}/float32/forward", targets: npu/eager/cpu, status: fail, kind: wrong, ceiling: 10}  # 9.1
  - pattern: "exp/*"  # all of it
    status: fail
    reason: Overflows.
  - {pattern: "sin/*", status: fail, intermittent: true, reason: A race.}
"""


@pytest.mark.parametrize("tier", ["smoke", "standard"])
def test_a_stored_baseline_keeps_its_meaning_and_gains_bounds_at_its_next_update(bench, tier):
    bench.write(STORED)
    exp, sin = "exp/a/float32/forward wrong 9", "sin/a/float32/forward wrong 9"
    spread = [f"{text} #50:49/50" for text in (f"{A} wrong 9", f"{C} wrong 9", exp, sin)]
    assert bench.standings(*spread) == ["known"] * 4
    run = f"{A} wrong 9 #1:0/50", f"{B} wrong 9 #40:3/50", f"{exp} #2:0/50", f"{sin} #2:0/50"
    assert "3 given bounds" in bench.update(*run, tier=tier)
    assert bench.standings(*run, f"{A} wrong 11 #1:0/50") == ["known"] * 4 + ["worse"]
    assert bench.standings(*spread) == ["worse", "known" if tier == "smoke" else "new", "worse", "known"]
    assert all(words in bench.text for words in ("# the worst of them", "# 9.1", "# all of it", "Overflows."))
    assert "untriaged" not in bench.text
    assert "up to date" in bench.update(*run, tier=tier)


# They show only on CPUs on which nobody has counted their elements.
UNCOUNTED = {"max/nan-at-lengths/float32/forward", "solve/ill-conditioned/float32/forward"}


def test_every_shipped_failure_has_its_kind_and_its_bounds():
    for claim in (claim for layer in load_baselines(["shipped"]) for claim in layer.claims):
        rule = claim.rule
        assert rule.status is not Status.FAIL or rule.kind, claim.where
        if rule.kind in (Kind.INACCURATE, Kind.WRONG, Kind.SPECIAL, Kind.INCONSISTENT) and rule.status is Status.FAIL:
            assert None not in (rule.bad, rule.special) or set(rule.pattern) <= UNCOUNTED, claim.where
        assert not (claim.entry.intermittent and rule.check_globs.wild), claim.where
