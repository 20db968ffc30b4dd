import pytest

from opconform.errors import InputError
from opconform.gate.assess import Gate

A, B = "tanh/a/float32/forward", "tanh/b/float32/forward"
EXP = "exp/a/float32/forward"


def one_entry(bench, keys):
    bench.write(f"entries:\n  - {{pattern: tanh/*, reason: Known., {keys}}}\n")


def test_with_no_baseline_only_failures_are_new(bench):
    records = A, f"{A} survived", f"{A} unsupported", f"{A} unmapped", f"{A} wrong", f"{A} fallback", f"{A} flaky"
    assert bench.standings(*records, gate=Gate.load([])) == ["ok"] * 4 + ["new"] * 3


@pytest.mark.parametrize(
    ("outcome", "standing"),
    [
        ("inaccurate 4 relaxed", "known"),
        ("inaccurate 1.1 relaxed", "known"),
        ("inaccurate 4.01 relaxed", "worse"),
        ("inaccurate 2", "worse"),
        ("wrong 2 relaxed", "worse"),
        ("crash", "worse"),
        ("flaky", "worse"),
        ("unsupported", "worse"),
        ("pass", "fixed"),
        ("survived", "fixed"),
    ],
)
def test_worse_is_another_status_or_kind_a_lower_grade_or_a_larger_error(bench, outcome, standing):
    one_entry(bench, "status: fail, kind: inaccurate, grade: relaxed, ceiling: 4")
    assert bench.standings(f"{A} {outcome}", f"{EXP} crash") == [standing, "new"]


def test_a_record_names_its_cause_and_loses_it_under_another_gate(bench):
    one_entry(bench, "status: fail, ceiling: 4, id: table, class: bug, link: 'https://example.org'")
    header, gate = bench.results(A).runs[0].header, bench.gate()
    worse = gate.assess(bench.record(f"{A} wrong 9"), header)
    assert "above the ceiling of 4" in worse.gate_note
    assert "known.yaml:2" in worse.gate_note
    assert (gate.causes[worse.cause].reason, gate.causes[worse.cause].category) == ("Known.", "bug")
    assert Gate.load([]).assess(worse, header).cause is None


def test_a_refusal_is_new_only_where_the_baseline_saw_the_op_run(bench):
    bench.update(A, "tanh/a/int8/forward unsupported")
    refused = f"{A} unsupported", f"{A} unmapped", "tanh/a/int8/forward unsupported", f"{EXP} unmapped"
    assert bench.standings(*refused, f"{A} unmapped @graph") == ["new", "new", "known", "ok", "ok"]


@pytest.mark.parametrize(
    ("limit", "holds"),
    [
        ("version: 2.10", True),
        ("version: 2.1", False),
        ("version: '>=2.9,<2.11'", True),
        ("version: '<2.10'", False),
        ("version: '2.{9,10}.*'", True),
        ("device: 'cuda*'", False),
        ("device: cpu, machine: x86_64", True),
        ("machine: aarch64", False),
        ("features: AVX2", True),
        ("features: [avx2, avx512f]", False),
        ("without: avx512f", True),
        ("without: avx2", False),
    ],
)
def test_an_entry_holds_only_where_it_says(bench, limit, holds):
    one_entry(bench, f"status: crash, only: {{{limit}}}")
    assert bench.standings(f"{A} crash", B, version="2.10.0+cpu") == (["known", "fixed"] if holds else ["new", "ok"])


def test_an_intermittent_entry_allows_a_pass_but_not_another_failure(bench):
    one_entry(bench, "status: timeout, intermittent: true")
    assert bench.standings(f"{A} timeout", f"{A} flaky", A, f"{A} crash") == ["known", "known", "ok", "worse"]


@pytest.mark.parametrize(
    ("day", "standing", "topics"), [("2030-06-01", "known", []), ("2030-05-31", "new", ["expired"])]
)
def test_an_entry_holds_to_the_end_of_its_last_day(bench, day, standing, topics):
    one_entry(bench, f"status: crash, expires: {day}")
    assert bench.standings(f"{A} crash") == [standing]
    assert [notice.topic for notice in bench.notices(f"{A} crash")] == topics


def test_the_last_file_that_covers_a_check_decides(bench):
    (base := bench.folder / "base.yaml").write_text("entries: [{pattern: '*', status: fail}]")
    one_entry(bench, "status: fail, ceiling: 2")
    assert bench.standings(f"{A} wrong 9", f"{EXP} wrong 9", gate=bench.gate(base, bench.path)) == ["worse", "known"]
    assert bench.standings(f"{A} wrong 9", gate=bench.gate(bench.path, base)) == ["known"]


@pytest.mark.parametrize("strict", [False, True])
def test_fixed_and_stale_entries_fail_only_under_strict_and_a_missing_reason_never(bench, strict):
    bench.write("entries:\n- {pattern: tanh/*, status: crash}\n- {pattern: gone/*, status: crash, reason: Old.}")
    found = bench.notices(A, strict=strict)
    assert [(it.topic, it.fails_gate) for it in found] == [("fixed", strict), ("stale", strict), ("untriaged", False)]
    assert "known.yaml:3" in found[1].message


@pytest.mark.parametrize("run", [{"tier": "smoke"}, {"globs": ("tanh/*",)}, {"paths": ("cases/tanh.yaml",)}])
def test_an_entry_is_not_stale_for_being_left_out_of_the_run(bench, run):
    bench.update(A, f"{EXP} crash", paths=("cases",))
    assert "stale" in [notice.topic for notice in bench.notices(A, paths=("cases",))]
    assert "stale" not in [notice.topic for notice in bench.notices(A, **{"paths": ("cases",)} | run)]


@pytest.mark.parametrize(
    ("case", "tier", "is_stale"),
    [("exhaustive", "standard", False), ("exhaustive", "full", True), ("gone", "standard", True)],
)
def test_a_rule_for_a_check_of_a_higher_tier_is_neither_stale_nor_removed(bench, case, tier, is_stale):
    check = f"tanh/{case}/bfloat16/grad"
    bench.write(f"entries: [{{pattern: {check}, status: crash, reason: Known.}}]")
    assert ("stale" in [notice.topic for notice in bench.notices(A, tier=tier)]) == is_stale
    bench.update(A, tier=tier)
    assert ("status: crash" not in bench.text) == is_stale


@pytest.mark.parametrize(
    ("entry", "line", "words"),
    [
        ("pattern: a/*\n  status: fial", 3, "did you mean 'fail'"),
        ("pattern: a/*\n  status: fail\n  cieling: 3", 4, "did you mean 'ceiling'"),
        ("pattern: a/*", 2, "'status' is missing"),
        ("reason: none", 2, "'pattern' is missing"),
        ("pattern: tanh\n  status: fail", 2, "did you mean 'tanh/*'"),
        ("pattern: a/{b\n  status: fail", 2, "do not pair up"),
        ("pattern: a/*\n  status: fail\n  targets: torch", 4, "never match backend/mode/device"),
        ("pattern: a/*\n  status: fail\n  ceiling: .nan", 4, "finite"),
        ("pattern: a/*\n  status: fail\n  ceiling: 1,5", 4, "number"),
        ("pattern: a/*\n  status: crash\n  kind: wrong", 2, "has no kind"),
        ("pattern: a/*\n  status: fail\n  expires: 01/02/2030", 4, "YYYY-MM-DD"),
        ("pattern: a/*\n  status: fail\n  only: {version: '>>1'}", 4, "range of versions"),
        ("covers:\n  - {pattern: a/*, status: fail}\n  - {pattern: b/*}", 4, "'status' is missing"),
        ("ceiling: 3\n  covers: [{pattern: a/*, status: fail}]", 2, "'pattern' is missing"),
        ("{id: x, pattern: a/*, status: fail}\n- {id: x, pattern: b/*, status: fail}", 3, "duplicate id"),
        (f"status: fail\n  pattern: 'a/*{'{a,b}' * 30}'", 3, "more than the limit"),
        ("{pattern: a/*, status: fail}\n---\nentries: []", 4, "one YAML document"),
    ],
)
def test_a_damaged_baseline_is_refused_with_its_line(bench, entry, line, words):
    bench.write(f"entries:\n- {entry}\n")
    with pytest.raises(InputError) as refusal:
        bench.gate()
    assert f"known.yaml:{line}: " in str(refusal.value)
    assert words in str(refusal.value)


def test_a_missing_or_newer_baseline_is_refused_and_an_empty_one_excuses_nothing(bench):
    with pytest.raises(InputError, match="no such baseline"):
        bench.gate()
    bench.write("format: 2\nnovelty: 1")
    with pytest.raises(InputError, match="upgrade opconform"):
        bench.gate()
    bench.write("# nothing yet")
    assert bench.standings(f"{A} crash") == ["new"]


def test_an_exception_without_a_pattern_leaves_out_the_whole_target(bench):
    one_entry(bench, "status: fail, except: [{targets: npu/graph/*}]")
    assert bench.standings(f"{A} wrong", f"{A} wrong @graph") == ["known", "new"]
