"""junit.xml: a suite per target and a test per check. It is red exactly where the gate is."""

from __future__ import annotations

import html
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from opconform.render.escape import one_line, printable
from opconform.render.overview import GateState, Overview
from opconform.render.text import counted, describe_element, describe_failure, failure_in_brief, outcome_of
from opconform.results.records import Header, Record, Status

_MOST_BYTES = 28_000_000  # GitLab reads no file of 30 MB
_GROUP_NAMES = {"": "passed", "skipped": "skipped", "failure": "more failures", "error": "more errors"}


@dataclass(slots=True)
class _Test:
    name: str
    seconds: float = 0.0
    outcome: str = ""  # `failure`, `error` or `skipped`; empty for a pass
    type: str = ""
    message: str = ""
    detail: str = ""
    xml: str = ""  # kept once it is rendered: the file is measured before it is written


def junit_lines(overview: Overview) -> Iterator[str]:
    suites = {
        target: [_check_test(record, overview.header_of(record)) for record in records]
        for target, records in overview.by_target.items()
    }
    if sum(_bytes(target, test) for target, tests in suites.items() for test in tests) > _MOST_BYTES:
        suites = {target: _folded(target, tests, _MOST_BYTES // 2 // len(suites)) for target, tests in suites.items()}
    if tests := _run_tests(overview):
        suites["opconform"] = tests
    declared = {score.target: score.arithmetic for score in overview.scores}
    yield '<?xml version="1.0" encoding="utf-8"?>\n'
    yield f'<testsuites name="opconform" {_totals([test for tests in suites.values() for test in tests])}>\n'
    for name, tests in suites.items():
        yield f'<testsuite name="{_escape(name)}" {_totals(tests)}>\n'
        if arithmetic := declared.get(name):
            yield f'<properties><property name="arithmetic" value="{_escape(arithmetic)}"/></properties>\n'
        yield from (_xml(name, test) for test in tests)
        yield "</testsuite>\n"
    yield "</testsuites>\n"


def _check_test(record: Record, header: Header) -> _Test:
    test = _Test(record.id, record.seconds)
    if record.fails_gate:
        test.outcome = "error" if record.status in (Status.ERROR, Status.CRASH, Status.TIMEOUT) else "failure"
        test.detail = describe_failure(record, header)
        why = describe_element(record.worst[0]) if record.worst and record.status.failed else record.message
        brief = failure_in_brief(record) or outcome_of(record)
        test.message = "; ".join(filter(None, (record.label * record.new_check, brief, why or record.gate_note)))
    elif record.advisory:
        test.outcome, test.message = "skipped", f"advisory: {failure_in_brief(record) or outcome_of(record)}"
    elif record.status.failed:
        cause = header.causes.get(record.cause or "")
        test.outcome, test.message = "skipped", f"known failure: {cause.reason if cause else 'see the baseline'}"
    elif record.status is not Status.PASS:
        test.outcome, test.message = "skipped", ": ".join(filter(None, (record.status.value, record.message)))
    test.type = record.status.value
    return test


def _folded(suite: str, tests: Sequence[_Test], room: int) -> list[_Test]:
    """The red tests that fit into `room` bytes, and for all the others one test for each op and outcome."""
    kept: list[_Test] = []
    groups: dict[tuple[str, str], list[_Test]] = defaultdict(list)
    for test in tests:
        if test.outcome in ("failure", "error") and (room := room - _bytes(suite, test)) > 0:
            kept.append(test)
        else:
            groups[test.name.partition("/")[0], test.outcome].append(test)
    for (op, outcome), group in groups.items():
        message = f"{counted(len(group), 'check')}, such as {group[0].name}; see report.html"
        name, seconds = f"{op}/* ({_GROUP_NAMES[outcome]})", sum(test.seconds for test in group)
        kept.append(_Test(name, seconds, outcome, group[0].type, message))
    return kept


def _bytes(suite: str, test: _Test) -> int:
    return len(_xml(suite, test).encode())


def _xml(suite: str, test: _Test) -> str:
    test.xml = test.xml or _test_case(_escape(suite), test)
    return test.xml


def _run_tests(overview: Overview) -> list[_Test]:
    """What no single check stands for."""
    tests = [_Test(target, 0, "skipped", "unavailable", reason) for target, reason in overview.unavailable.items()]
    if overview.partial:
        tests.append(_Test("complete", 0, "error", "partial", f"partial run: {'; '.join(overview.partial)}"))
    for number, notice in enumerate(overview.notices, 1):
        outcome = "failure" if notice.fails_gate else "skipped"
        tests.append(_Test(f"baseline-{notice.topic}-{number}", 0, outcome, notice.topic, notice.message))
    for number, (incident, text) in enumerate(overview.incidents, 1):
        outcome = "error" if incident.fails_gate else "skipped"
        tests.append(_Test(f"{incident.id}-{number}", 0, outcome, incident.status.value, incident.message, text))
    already_red = any(score.new for score in overview.scores) or any(test.outcome != "skipped" for test in tests)
    if overview.gate is not GateState.PASSED and not already_red:
        tests.append(_Test("gate", 0, "error", overview.gate.value, "; ".join(overview.reasons)))
    return tests


def _totals(tests: Sequence[_Test]) -> str:
    counts = Counter(test.outcome for test in tests)
    return (
        f'tests="{len(tests)}" failures="{counts["failure"]}" errors="{counts["error"]}" '
        f'skipped="{counts["skipped"]}" time="{sum(test.seconds for test in tests):.3f}"'
    )


def _test_case(quoted_suite: str, test: _Test) -> str:
    opening = f'<testcase classname="{quoted_suite}" name="{_escape(test.name)}" time="{test.seconds:.3f}"'
    if not test.outcome:
        return f"{opening}/>\n"
    attributes = f'type="{_escape(test.type)}" message="{_escape(one_line(test.message, 300))}"'
    return f"{opening}><{test.outcome} {attributes}>{_escape(test.detail)}</{test.outcome}></testcase>\n"


@lru_cache(maxsize=1 << 17)  # every id comes once for each target
def _escape(text: str) -> str:
    return html.escape(printable(text))
