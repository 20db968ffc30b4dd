from pathlib import Path

import pytest

from opconform.selftest.faults.catalogue import all_faults
from opconform.selftest.reported.report import reported_faults

TRIGGERS = str(Path(__file__).with_name("reported.yaml"))
# No input need catch these: the textbook formula, rounded at each step, may do as they do.
PERMITTED = {
    "mean-square-overflows-float16",
    "squares-overflow-float16",
    "epsilon-underflows-float16",
    "segment-count-stalls-at-256",
    "zero-to-the-zero",
    "one-to-infinity",
}


def caught(report):
    plantings = [planting for outcome in report["outcomes"] for planting in outcome["plantings"]]
    return {planting["fault"] for planting in plantings if any(planting["caught_by"].values())}


def test_each_fault_shows_on_the_trigger_of_its_report(selftest):
    result, report = selftest("--reported", "--cases", TRIGGERS)
    assert result.exit_code == 0
    assert {fault.name for fault in reported_faults()} == caught(report) | PERMITTED


def test_a_fault_keeps_its_trigger_and_a_miss_does_not_fail_the_run(selftest):
    cases = "{op: conv3d, cases: [{name: a, inputs: {x: {tile: [1], shape: [64, 1, 1, 1, 1]}, weight: [[[[[2]]]]]}}]}"
    result, report = selftest("--reported", cases=cases)
    assert (result.exit_code, report["complaints"], caught(report)) == (0, [], set())
    assert "missed  batch-tail-past-32  in float32: conv3d" in result.output


def test_they_are_named_apart_from_the_usual_faults():
    names = [fault.name for fault in reported_faults() + all_faults()]
    assert len(set(names)) == len(names)


def test_each_is_listed_with_its_report(selftest):
    result, _ = selftest("--reported", "--list-faults")
    assert result.output.count("https://github.com/") == result.output.count("planted in:") == len(reported_faults())


@pytest.mark.parametrize(("argument", "message"), [("cosh", "no reported fault"), ("--arithmetic", "--arithmetic")])
def test_what_cannot_be_measured_is_refused(selftest, argument, message):
    result, _ = selftest("--reported", argument)
    assert result.exit_code == 2
    assert message in result.output
