from dataclasses import replace

import pytest

from opconform.gate.decision import decide
from opconform.results.merge import merge
from opconform.results.records import Footer, Notice, Run, Standing

A, B = "tanh/a/float32/forward", "tanh/b/float32/forward"


@pytest.mark.parametrize(
    ("records", "run", "code"),
    [
        ([A, f"{B} unsupported"], {}, 0),
        ([A, f"{B} wrong"], {}, 1),
        ([A], {"footer": Footer(complete=False, interruption="SIGTERM")}, 1),
        ([A], {"footer": Footer(notices=(Notice("stale", "old", fails_gate=True),))}, 1),
        ([A], {"footer": Footer(notices=(Notice("stale", "old"),))}, 0),
        ([A], {"footer": Footer(missing=("no device npu:1",))}, 3),
        ([f"{A} crash"], {"footer": Footer(missing=("no device npu:1",))}, 1),
        ([f"{A} unsupported", f"{B} unmapped"], {}, 3),
        ([], {}, 3),
        ([A], {"shard": (1, 2)}, 0),
        ([], {"shard": (1, 2)}, 0),
        ([], {"shard": (1, 1)}, 3),
        ([], {"shard": (1, 2), "footer": Footer(missing=("npu is not installed",))}, 3),
    ],
)
def test_exit_codes(bench, records, run, code):
    decision = decide(bench.results(*records, **run))
    assert (decision.exit_code, bool(decision.reasons)) == (code, code != 0)


@pytest.mark.parametrize(("standing", "code"), [("known", 0), ("new", 1), ("worse", 1)])
def test_the_standing_decides_for_failures_and_refusals(bench, standing, code):
    for outcome in ("crash", "unsupported"):
        record = replace(bench.record(f"{B} {outcome}"), standing=Standing(standing))
        assert decide(bench.results(A, record)).exit_code == code


def test_a_run_with_no_footer_never_passes(bench):
    results = bench.results(A)
    assert decide(replace(results, runs=(Run(results.runs[0].header, None),))).exit_code == 1


def test_a_named_backend_must_execute_something_itself(bench):
    results = bench.results(f"{A} unmapped", replace(bench.record(A), backend="other"))
    assert decide(results).reasons == ("npu executed no check",)


def test_merged_shards_must_all_be_there_and_not_all_be_empty(bench):
    first, second = bench.results(A, shard=(1, 2)), bench.results(shard=(2, 2))
    assert decide(merge([first, second])).exit_code == 0
    assert decide(merge([first, first])).reasons == ("shard 2/2 of npu is missing",)
    assert decide(merge([bench.results(shard=(1, 2)), second])).exit_code == 3
