"""Writes the results and reports of a pytest session, from its own checks or from those of its xdist nodes."""

from __future__ import annotations

import contextlib
import time
from dataclasses import fields
from pathlib import Path
from typing import TypedDict

import pytest

from opconform.errors import InputError
from opconform.gate.assess import Gate
from opconform.gate.decision import FAILED, PASSED, Decision, decide
from opconform.render.incidents import describe_incident
from opconform.render.reports import kept_results, write_reports
from opconform.render.scores import declared_arithmetic
from opconform.render.text import notice_label
from opconform.results.folder import holding
from opconform.results.lines import decode
from opconform.results.merge import is_news, severity
from opconform.results.records import Footer, Header, Incident, Record, Results, Run
from opconform.results.store import ResultsWriter, save_results
from opconform.runner.session import open_results

_NAME = "opconform-recorder"


class News(TypedDict, total=False):
    """What a driver tells the recorder, in types that xdist can carry."""

    header: bytes  # these three come first, and once
    missing: list[str]
    selected: list[str]
    record: bytes
    incidents: list[bytes]
    shortfalls: list[str]


def out_folder(config: pytest.Config) -> Path:
    return Path(config.invocation_params.dir, config.getoption("opconform_out"))


class Recorder:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._out = out_folder(config)
        self._held = contextlib.ExitStack()
        config.add_cleanup(self._held.close)
        self._started = time.monotonic()
        self._opened: tuple[Header, ResultsWriter, list[str]] | None = None
        self._records: dict[tuple[str, str], Record] = {}
        self._incidents: list[Incident] = []
        self._missing: list[str] = []
        self._shortfalls: list[str] = []
        self._repeated = False
        self._results: Results | None = None
        self._decision = Decision(PASSED)

    @classmethod
    def of(cls, config: pytest.Config) -> Recorder:
        recorder: Recorder | None = config.pluginmanager.get_plugin(_NAME)
        if recorder is None:
            recorder = cls(config)
            config.pluginmanager.register(recorder, _NAME)
        return recorder

    def hear(self, news: News) -> None:
        self._missing += news.get("missing", [])
        self._shortfalls += news.get("shortfalls", [])
        try:
            if "header" in news and self._opened is None:
                line = decode(news["header"])
                header = Header(**{field.name: getattr(line, field.name) for field in fields(Header)})
                self._held.enter_context(holding(self._out))
                self._opened = header, open_results(self._out, header)[0], news["selected"]
            if "record" in news and self._opened and isinstance(record := decode(news["record"]), Record):
                self._keep(record, self._opened[1])
            for incident in map(decode, news.get("incidents", [])):
                if self._opened and isinstance(incident, Incident) and is_news(incident, self._incidents):
                    self._incidents.append(incident)
                    self._opened[1].append(incident)
        except (InputError, OSError) as error:
            pytest.exit(f"the results cannot be written: {error}", pytest.ExitCode.INTERRUPTED)

    def _keep(self, record: Record, writer: ResultsWriter) -> None:
        key = record.id, record.target
        if earlier := self._records.get(key):  # with `--dist each`, every node runs every check
            self._records[key], self._repeated = max(earlier, record, key=severity), True
        else:
            self._records[key] = record
            writer.append(record)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._opened is None:
            return
        try:
            self._results = self._finish(*self._opened)
            self._decision = decide(self._results)
        except (InputError, OSError) as error:
            self._decision = Decision(FAILED, (f"the reports are missing: {error}",))
        if session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
            session.exitstatus = self._decision.exit_code or session.exitstatus

    def _finish(self, header: Header, writer: ResultsWriter, selected: list[str]) -> Results:
        records = tuple(self._records.values())
        gate = Gate.load(header.baselines, strict=self._config.getoption("opconform_strict"))
        complete = len(records) >= header.planned and not self._shortfalls
        footer = Footer(
            complete=complete,
            interruption="" if complete else "; ".join(dict.fromkeys(self._shortfalls)) or "pytest stopped early",
            missing=tuple(dict.fromkeys(self._missing)),
            notices=gate.review(records, header, selected),
            seconds=round(time.monotonic() - self._started, 2),
        )
        writer.close(footer)
        results = Results((Run(header, footer),), records, incidents=tuple(self._incidents))
        if self._repeated:
            save_results(self._out, results)
        write_reports(results, self._out)
        return results

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._results is None:
            for reason in self._decision.reasons:
                terminalreporter.line(f"error: {reason}", red=True)
            return
        [run] = self._results.runs
        terminalreporter.section("opconform")
        for incident in self._results.incidents:
            text = describe_incident(incident, self._results)
            terminalreporter.line(text, red=incident.fails_gate, yellow=not incident.fails_gate)
        for target, arithmetic in declared_arithmetic(self._results).items():
            terminalreporter.line(f"arithmetic of {target}: {arithmetic}", yellow=True)
        for info in run.header.backends:
            for target, reason in info.unavailable.items():
                terminalreporter.line(f"unavailable: {target}: {reason}", yellow=True)
        for notice in run.footer.notices if run.footer else ():
            if not notice.fails_gate:
                terminalreporter.line(f"{notice_label(notice)}: {notice.message}", yellow=True)
        for reason in self._decision.reasons:
            terminalreporter.line(f"gate: {reason}", red=True)
        if remark := kept_results(self._out, run.header.invocation):
            terminalreporter.line(remark, yellow=True)
        terminalreporter.line(f"report: {self._out / 'report.html'}")
