import codecs
import difflib
import itertools
import random
import resource
import subprocess
import sys
from dataclasses import replace

import pytest

from opconform.gate.baseline import read_baseline
from opconform.gate.compress import compress
from opconform.gate.patterns import Globs
from opconform.results.records import Footer, Grade

A, B, C = (f"tanh/{case}/float32/forward" for case in "abc")
EXP = "exp/a/float32/forward"

BY_HAND = """\
# Known defects.
entries:
  # Since the new compiler.
  - pattern: "tanh/*"  # all of it
    status: fail
    reason: 'The table has # 12 entries.'  # ask the kernel team

  - {pattern: "exp/*", status: crash, reason: Overflows the stack.}
"""


def changed_lines(old, new):
    return [line for line in difflib.ndiff(old.splitlines(), new.splitlines()) if line[0] in "+-"]


def test_a_first_update_makes_the_run_known_and_a_second_changes_nothing(bench):
    run = f"{A} wrong 40", f"{B} wrong 50", C, f"{EXP} crash"
    assert "3 new" in bench.update(*run)
    assert bench.standings(*run) == ["known", "known", "ok", "known"]
    assert {name: entry.reason for name, entry in bench.entries.items()} == {
        "npu-exp-crash": "untriaged",
        "npu-tanh-wrong": "untriaged",
    }
    assert (
        '"tanh/{a,b}/float32/forward", targets: npu/eager/cpu, status: fail, kind: wrong, ceiling: 100}' in bench.text
    )
    first = bench.text
    assert "up to date" in bench.update(*run)
    assert bench.text == first


def test_a_small_error_cannot_hide_behind_a_huge_one(bench):
    bench.update(f"{A} wrong 3", f"{B} wrong 1e9")
    assert bench.standings(f"{A} wrong 6", f"{A} wrong 6.1", f"{B} wrong 2e9") == ["known", "worse", "known"]


def test_the_finite_results_beside_a_wrong_nan_may_vary_within_the_allowance(bench):
    bench.update(f"{A} special 0.01")
    assert bench.standings(f"{A} special 0.9", f"{A} special 1.5") == ["known", "worse"]


def test_failures_never_get_a_pattern_that_reaches_unseen_checks(bench):
    bench.update(f"{A} wrong 9", f"{B} wrong 9")
    assert bench.standings(f"{C} wrong 9", f"{A} wrong 9 @graph") == ["new", "new"]


@pytest.mark.parametrize(
    ("run", "starred"),
    [
        ({}, True),
        ({"globs": ("tanh/*",)}, True),
        ({"globs": ("*/a/*",)}, False),
        ({"tier": "smoke"}, False),
        ({"shard": (1, 2)}, False),
        ({"footer": Footer(complete=False)}, False),
    ],
)
def test_refusals_get_a_star_only_if_the_run_had_the_whole_op(bench, run, starred):
    bench.update("tanh/a/int8/forward unsupported", A, **run)
    assert ("tanh/*/int8/*" in bench.text) == starred


def test_refusals_are_grouped_by_message_and_need_no_triage(bench):
    messages = {
        "tanh/a/int8/forward": "\"tanh_cpu\" not implemented for 'Char'",
        "exp/a/bool/forward": "\"exp_vml\" not implemented for 'Bool'\nmore",
        "exp/a/float32/grad": "the derivative of exp is missing",
    }
    bench.update(A, *(replace(bench.record(f"{check} unsupported"), message=it) for check, it in messages.items()))
    found = list(bench.entries.values())
    assert [(entry.category, entry.untriaged) for entry in found] == [("unsupported", False)] * 2
    assert "not implemented for 'Bool'" in found[0].reason


def test_a_fix_changes_one_line_and_then_removes_the_entry(bench):
    bench.update(f"{A} wrong 9", f"{B} wrong 9", f"{EXP} crash")
    before = bench.text
    assert "1 fixed" in bench.update(f"{A} wrong 9", B, f"{EXP} crash")
    assert len(changed_lines(before, bench.text)) == 2
    assert bench.standings(f"{A} wrong 9", f"{B} wrong 9") == ["known", "new"]
    bench.update(A, B, f"{EXP} crash")
    assert list(bench.entries) == ["npu-exp-crash"]


@pytest.mark.parametrize("worse", ["wrong 1.1e9 #5:0/50", "wrong 9 #50:0/50", "wrong 9 #5:1/50", "crash", "unmapped"])
def test_what_got_worse_is_untriaged_and_no_reason_comes_to_cover_it(bench, worse):
    bench.update(f"{A} wrong 9 #5:0/50", f"{B} wrong 9 #5:0/50")
    bench.explain("Coarse table.")
    assert "1 untriaged" in bench.update(f"{A} {worse}", f"{B} wrong 9 #5:0/50")
    gate, results = bench.gate(), bench.results(f"{A} {worse}", f"{B} wrong 9 #5:0/50")
    causes = [gate.assess(record, results.runs[0].header).cause for record in results.records]
    assert [gate.causes[cause].reason for cause in causes] == ["untriaged", "Coarse table."]
    assert [rule.ceiling for rule in bench.entries["npu-tanh-wrong"].covers] == [18]


def test_an_update_keeps_the_class_and_the_shared_defect(bench):
    bench.write(f"entries:\n  - {{id: a, class: unspecified, same_as: other/b, pattern: '{A}', status: fail}}\n")
    bench.update(f"{A} wrong 9", f"{B} crash")
    assert (bench.entries["a"].category, bench.entries["a"].same_as) == ("unspecified", "other/b")


def test_a_regression_that_is_undone_leaves_no_wider_rule_behind(bench):
    bench.update(f"{A} wrong 9")
    bench.explain("Coarse table.")
    before = bench.text
    bench.update(f"{A} wrong 900")
    bench.update(f"{A} wrong 9")
    assert bench.text == before


def test_getting_worse_does_not_renew_an_entry(bench):
    bench.write("entries:\n- {pattern: tanh/*, status: fail, ceiling: 4, reason: Table., expires: 2020-01-01}\n")
    for worse in ("wrong 90", "crash"):
        bench.update(f"{A} {worse}")
        assert bench.standings(f"{A} {worse}") == ["new"]


def test_a_lost_op_is_untriaged_until_it_is_filed(bench):
    bench.update(A, EXP, "tanh/a/int8/forward unsupported")
    run = A, f"{EXP} unsupported", "tanh/a/int8/forward unsupported", "sin/a/float32/forward unsupported"
    assert "1 untriaged: exp unsupported" in bench.update(*run)
    assert [name for name, entry in bench.entries.items() if entry.untriaged] == ["npu-exp-lost"]
    assert "1 under gone" in bench.update(*run, flags=["--entry", "gone", "--match", "*", "--reason", "Dropped."])
    assert not any(entry.untriaged for entry in bench.entries.values())


def test_a_refusal_may_move_between_the_adapter_and_the_framework(bench):
    bench.update(A, f"{B} unmapped", f"{C} unsupported")
    assert bench.standings(f"{B} unsupported", f"{C} unmapped") == ["known", "known"]
    assert "up to date" in bench.update(A, f"{B} unsupported", f"{C} unmapped")


def test_results_with_no_check_update_nothing(bench):
    assert "npu is not available" in bench.update(footer=Footer(missing=("npu is not available",)), code=3)
    assert not bench.path.exists()


def test_a_file_written_by_hand_is_narrowed_and_keeps_its_words(bench):
    bench.write(BY_HAND)
    bench.update(f"{A} wrong 9", B, f"{EXP} crash")
    assert [line for line in changed_lines(BY_HAND, bench.text) if line[0] == "-"] == [
        '-   - pattern: "tanh/*"  # all of it'
    ]
    assert f"  - pattern: {A}  # all of it\n" in bench.text
    assert bench.standings(f"{A} wrong 9", f"{B} wrong 9") == ["known", "new"]


def test_a_rule_by_hand_that_splits_keeps_its_comments(bench):
    bench.write(BY_HAND)
    run = f"{A} wrong 9", B, f"{A} @graph", f"{B} wrong 9 @graph"
    bench.update(*run, paths=("tanh.yaml",))
    assert bench.standings(*run) == ["known", "ok", "ok", "known"]
    for words in ("# all of it", "# Since the new", "'The table has # 12 entries.'  # ask", "Overflows the stack."):
        assert words in bench.text


@pytest.mark.parametrize("run", [{"globs": ("*/b/*",)}, {"tier": "smoke"}, {"shard": (1, 2)}])
def test_a_partial_run_takes_out_only_what_it_saw(bench, run):
    bench.write(BY_HAND)
    for _ in range(2):
        bench.update(B, **run)
        assert bench.standings(f"{A} wrong 9", f"{B} wrong 9", f"{EXP} crash") == ["known", "new", "known"]


def test_other_modes_and_other_case_files_are_left_alone(bench):
    bench.update(f"{A} wrong 9", f"{A} wrong 9 @graph", f"{EXP} crash", paths=("cases",))
    bench.update(A, paths=("cases/tanh.yaml",))
    assert bench.standings(f"{A} wrong 9", f"{A} wrong 9 @graph", f"{EXP} crash") == ["new", "known", "known"]


def test_an_entry_for_a_deleted_case_is_removed(bench):
    bench.update(A, f"{EXP} crash", paths=("cases",))
    bench.update(A, paths=("cases",))
    assert not bench.entries


@pytest.mark.parametrize("limit", ["intermittent: true", "only: {features: sve}", "only: {version: '<1'}"])
def test_a_pass_does_not_remove_an_entry_that_allows_for_it(bench, limit):
    bench.write(f"entries:\n- id: race\n  pattern: tanh/*\n  status: crash\n  {limit}\n")
    bench.update(A)
    assert bench.entries["race"].pattern == ("tanh/*",)


def test_an_expired_entry_is_not_renewed_by_updating(bench):
    bench.write("entries:\n- {pattern: tanh/*, status: crash, expires: 2020-01-01}\n")
    bench.update(f"{A} crash")
    assert bench.standings(f"{A} crash") == ["new"]


def test_a_layer_holds_only_what_differs_from_those_beneath(bench):
    (base := bench.folder / "base.yaml").write_text(BY_HAND)
    run = f"{A} wrong 9", B, f"{EXP} timeout"
    bench.update(*run, flags=["--baseline", base])
    assert set(bench.entries) == {"npu-passes", "npu-exp-timeout"}
    assert bench.standings(*run, f"{B} wrong 9", gate=bench.gate(base, bench.path)) == ["known", "ok", "known", "worse"]
    assert base.read_text() == BY_HAND


def test_filing_moves_untriaged_failures_under_one_reason(bench):
    run = f"{A} wrong 9", f"{B} special", f"{C} crash", f"{EXP} wrong 9e9"
    bench.update(*run)
    reason = "It: rounds # twice. " * 9 + "End."
    flags = ["--entry", "table", "--match", "{tanh,exp}/*", "--kind", "wrong", "--kind", "special", "--class", "bug"]
    output = bench.update(*run, flags=[*flags, "--reason", reason, "--expires", "2031-01-01"])
    assert "3 under table" in output
    assert "1 untriaged: tanh crash" in output
    assert set(bench.entries) == {"npu-tanh-crash", "table"}
    assert bench.entries["table"].reason == reason
    assert bench.standings(*run) == ["known"] * 4

    before = bench.text
    assert "no new or untriaged" in bench.update(*run, flags=["--entry", "other", "--match", "exp/*"], code=2)
    assert bench.text == before
    bench.update(*run, flags=["--entry", "other", "--match", "exp/*", "--move"])
    assert "exp/" not in str(bench.entries["table"].covers)
    bench.update(*run, flags=["--entry", "other", "--reason", "Overflow.", "--link", "https://example.org/1"])
    assert bench.entries["other"].reason == "Overflow."


@pytest.mark.parametrize(
    ("flags", "run", "words"),
    [
        (["--match", "*"], {}, "needs --entry"),
        (["--entry", "x", "--reason", "y"], {}, "has no entry 'x'"),
        (["--entry", "x", "--match", "{a"], {}, "do not pair up"),
        ([], {"profile": Grade.STRICT}, "recorded under the profile conformant"),
    ],
)
def test_a_refused_update_leaves_the_file_alone(bench, flags, run, words):
    bench.update(f"{A} crash")
    before = bench.text
    assert words in bench.update(A, flags=flags, code=2, **run)
    assert bench.text == before


def test_a_dry_run_prints_the_change(bench):
    assert "+    reason: untriaged" in bench.update(f"{A} crash", flags=["--dry-run"])
    assert not bench.path.exists()


def test_a_failed_write_leaves_the_old_file_whole(bench, monkeypatch):
    bench.write(BY_HAND)
    run = bench.save("run", A)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in bench.cli("baseline", "update", run, "--baseline", bench.path).output
    assert bench.text == BY_HAND
    assert sorted(path.name for path in bench.folder.iterdir()) == ["known.yaml", "run"]


def test_a_full_disk_is_an_error_and_no_traceback(bench):
    bench.write(BY_HAND)
    command = [
        sys.executable,
        "-B",
        "-m",
        "opconform",
        "baseline",
        "update",
        bench.save("run", A),
        "--baseline",
        bench.path,
    ]

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    outcome = subprocess.run(command, preexec_fn=no_room, capture_output=True, text=True, check=False)
    assert (outcome.returncode, "cannot be written" in outcome.stderr, bench.text) == (2, True, BY_HAND)


@pytest.mark.parametrize("sign", ["\u00a0", "\u2028", "\u2029", "\x85", "\u2028    ", "\u200b"])
def test_a_sign_that_was_pasted_into_a_reason_costs_no_line(bench, sign):
    text = BY_HAND.replace("table has", f"table{sign}has").replace("Overflows the", f"Overflows{sign}the")
    bench.write(text)
    bench.update(f"{A} wrong 9", B, f"{EXP} crash")
    assert set(text.split("\n")) - set(bench.text.split("\n")) == {'  - pattern: "tanh/*"  # all of it'}
    assert "# all of it" in bench.text
    bench.update(f"{C} crash", flags=["--entry", "typed", "--match", "*", "--reason", f"a{sign}b"], tier="smoke")
    assert bench.entries["typed"].reason == f"a{sign}b"


ANCHORED = """\
# Known defects.
entries:
  - &first
    pattern: tanh/*  # all of it
    status: fail
  - <<: *first
    targets: other/*
"""
FLOW = '# Known defects.\n{"entries": [{"pattern": "tanh/*", "status": "fail"}]}  # all of it'


@pytest.mark.parametrize(
    "saved",
    [
        BY_HAND.replace("\n", "\r\n").encode(),
        BY_HAND.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF8 + BY_HAND.replace("table", "tablé ✓").encode(),
        f"---\n{BY_HAND}---\n".encode(),
        BY_HAND.replace("\n  ", "\n").rstrip().encode(),
        BY_HAND.replace("  - pattern", "  -\n    pattern").encode(),
        ANCHORED.encode(),
        FLOW.encode(),
        BY_HAND.replace(" ", "\u00a0")
        .replace("#\u00a0Known\u00a0", "# Known ")
        .replace("#\u00a0all\u00a0of\u00a0", "# all of ")
        .encode(),
    ],
    ids=["crlf", "utf-16", "bom", "markers", "flush", "lone-dash", "anchors", "flow", "no-break-spaces"],
)
def test_any_form_of_file_is_updated_alike(bench, saved):
    bench.path.write_bytes(saved)
    run = f"{A} wrong 9", B, "sin/a/float32/forward error"
    bench.update(*run)
    assert bench.standings(*run, f"{B} wrong 9") == ["known", "ok", "known", "new"]
    assert "# Known defects." in bench.text
    assert "# all of it" in bench.text
    assert (b"\r\n" in bench.path.read_bytes()) == (b"\r" in saved)
    if b"other/*" in saved:
        assert read_baseline(bench.path).content.entries[1].pattern == ("tanh/*",)


GRID = ["/".join(parts) for parts in itertools.product(["add", "exp"], "abc", ["int8", "float32"], ["forward", "grad"])]


@pytest.mark.parametrize("seed", range(10))
def test_compressed_patterns_multiply_out_to_the_same_points(seed):
    rng = random.Random(seed)
    points = {(check, target) for check in GRID for target in ("a/x/cpu", "a/y/cpu", "b/x/gpu:0") if rng.random() < 0.7}
    pairs = compress(points)
    spelt = [point for pair in pairs for point in itertools.product(*(Globs([text]).atoms for text in pair))]
    assert sorted(spelt) == sorted(points)
    assert len(pairs) < len(points)


@pytest.mark.parametrize("seed", range(6))
def test_over_any_history_the_baseline_expects_the_last_result_of_each_check(bench, seed):
    rng = random.Random(seed)
    outcomes = ["", "", "", "wrong 5", "wrong 5e6", "inaccurate 2 relaxed", "crash", "unsupported", "unmapped"]
    latest = {}
    for step in range(6):
        glob = rng.choice(["*", "add/*", "*/a/*", "*/grad"]) if step else "*"
        usual = {dtype: rng.choice(outcomes) for dtype in ("int8", "float32")}
        run = {
            (
                check,
                mode,
            ): f"{check} @{mode} {usual[check.split('/')[2]] if rng.random() < 0.8 else rng.choice(outcomes)}"
            for mode in rng.sample(["eager", "graph"], rng.randint(1, 2))
            for check in GRID
            if Globs([glob]).match(check)
        }
        latest |= run
        bench.update(*run.values(), globs=(glob,))
        expected = ["ok" if len(text.split()) == 2 else "known" for text in latest.values()]
        assert bench.standings(*latest.values()) == expected
        assert "up to date" in bench.update(*run.values(), globs=(glob,))


def test_a_check_that_ran_only_on_another_target_keeps_its_rule(bench):
    """As after `pytest --lf`, which picks checks for each target."""
    bench.update(A, B, f"{A} crash @graph", f"{B} @graph")
    bench.update(A, f"{B} @graph", globs=(A, B))
    assert bench.standings(f"{A} crash @graph") == ["known"]
