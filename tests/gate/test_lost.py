from dataclasses import replace

import pytest

from opconform.results.records import Footer, Narrowing

A = "tanh/a/float32/forward"
ALL = [f"{A} @{mode}/{device}" for mode in ("eager", "graph") for device in ("cpu", "npu:0")]


@pytest.mark.parametrize(
    ("kept", "run", "code"),
    [
        ([0, 1, 2, 3], {}, 0),
        ([0], {}, 1),
        ([0, 1], {"narrowing": Narrowing(modes=("eager",))}, 0),
        ([0], {"narrowing": Narrowing(modes=("eager",))}, 1),
        ([1, 3], {"narrowing": Narrowing(devices=("npu",))}, 0),
        ([1], {"narrowing": Narrowing(devices=("npu",))}, 1),
        ([0], {"narrowing": Narrowing(backends=("npu",))}, 1),
        ([0], {"globs": ("tanh/*",), "tier": "smoke"}, 1),
        ([1, 2, 3], {"against": "npu/eager/cpu"}, 0),
        ([1, 2, 3], {"narrowing": Narrowing(deselected=("npu/eager/cpu",))}, 0),
        ([0], {"footer": Footer(missing=("npu/eager/npu:0 is not available",))}, 3),
        ([0], {"narrowing": None}, 0),
        ([0], {"narrowing": None, "backend": {"unavailable": {"npu/graph/cpu": "no compiler"}}}, 1),
    ],
)
def test_a_missing_target_fails_the_gate_and_diff_unless_it_was_left_out(bench, kept, run, code):
    bench.update(*ALL)
    records = [ALL[at] for at in kept]
    assert bench.verdict(*records, **run).exit_code == bench.compare(ALL, records, **run).exit_code == code
    assert ("<h1>No regression" in (bench.folder / "out" / "diff.html").read_text()) == (code == 0)


def test_a_whole_backend_is_missed_unless_others_were_named(bench):
    both = A, replace(bench.record(A), backend="dsp")
    bench.update(*both)
    for outcome in (bench.verdict(A), bench.compare(both, [A])):
        assert (outcome.exit_code, "dsp/eager/cpu" in outcome.output) == (1, True)
    named = {"narrowing": Narrowing(backends=("npu",))}
    assert bench.verdict(A, **named).exit_code == bench.compare(both, [A], **named).exit_code == 0


def test_machines_may_share_out_the_targets_of_one_selection(bench):
    bench.update(*ALL)
    first = bench.save("first", *ALL[:2])
    for run, code in (({}, 0), ({"globs": ("tanh/a/*",)}, 1)):
        second = bench.save("second", *ALL[2:], **run)
        assert bench.cli("report", first, second, "--baseline", bench.path, "--out", "out").exit_code == code


def test_an_update_keeps_a_lost_target_until_it_is_told_to_forget_it(bench):
    bench.update(*ALL)
    assert "npu/graph/cpu, which stays recorded" in bench.update(*ALL[:2])
    assert bench.verdict(*ALL[:2]).exit_code == 1
    assert "did you mean" in bench.update(*ALL[:2], flags=["--forget", "npu/grahp/cpu"], code=2)
    assert "cannot be forgotten" in bench.update(*ALL[:2], flags=["--forget", "npu/*"], code=2)
    assert "warning" not in bench.update(*ALL[:2], flags=["--forget", "npu/graph/*"])
    assert (bench.verdict(*ALL[:2]).exit_code, bench.verdict(ALL[0]).exit_code) == (0, 1)
