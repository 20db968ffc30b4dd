"""Runs the checks of a pytest session, or of one xdist node, a chunk ahead of the items that report them."""

from __future__ import annotations

import contextlib
import glob
import os
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any

import pytest

from opconform.errors import InputError
from opconform.extensions import configured_catalogue
from opconform.pytest_front.recorder import News, Recorder, out_folder
from opconform.results.folder import withdraw_reports
from opconform.results.lines import RunLine, encode
from opconform.results.records import Grade, Header, Incident, Narrowing, Record
from opconform.runner.attempt import Place
from opconform.runner.configuration.options import Limits, RunOptions
from opconform.runner.lane import Lane
from opconform.runner.scheduling.plan import Plan, make_plan, refuse_misfits, vet_inputs
from opconform.runner.scheduling.schedule import Schedule, Task
from opconform.suite.check import Check, Tier
from opconform.suite.load import case_files, corpus_hash, is_shipped, load_file
from opconform.suite.spellings import read_dtype, read_each, read_kind

_NAME = "opconform-driver"


class Driver:
    plan: Plan

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._is_node = hasattr(config, "workerinput")
        self.offered: dict[pytest.Item, tuple[Check, Place]] = {}  # every item made, selected or not
        self._files: list[Path] = []
        self._checks: dict[str, Check] = {}
        self._refused = False
        self._lane: Lane | None = None
        self._tasks: dict[str, list[Task]] = {}
        self._schedules: dict[str, Schedule] = {}
        self._records: dict[tuple[str, str], Record] = {}
        self._incidents: list[bytes] = []  # until they are told
        self._opening: News | None = None
        self._announced = False

    @classmethod
    def of(cls, config: pytest.Config) -> Driver:
        driver: Driver | None = config.pluginmanager.get_plugin(_NAME)
        if driver is None:
            driver = cls(config)
            config.pluginmanager.register(driver, _NAME)
        return driver

    def collect(self, path: Path) -> list[tuple[Check, Place]]:
        if self._refused:  # the first file has shown the error
            return []
        if self._lane is None:
            self._refused = True
            self.plan = make_plan(_options(self._config), Event())
            self._lane, self._refused = Lane(self.plan), False
        options = self.plan.options
        ops = configured_catalogue(options.config)
        offered = load_file(path, against=bool(options.against), ops=ops, tier=options.tier)
        checks = [check for check in offered if options.admits(check.id)]
        refuse_misfits(checks, self.plan)
        vet_inputs(checks)
        for check in checks:
            first = self._checks.setdefault(check.id, check)
            if first.source != check.source:
                raise InputError(f"the check {check.id} is also defined at {first.source}", check.source)
        self._files.append(path)
        return [(self._checks[check.id], place) for check in checks for place in self.plan.coverage.places]

    def record_of(self, item: pytest.Item) -> Record | None:
        assert self._lane is not None
        check, place = self.offered[item]
        key, group = (check.id, str(place)), self._group(check)
        if group not in self._schedules:
            self._schedules[group] = self._lane.schedule(self._tasks.pop(group))
        while key not in self._records and self._lane.run_chunk(self._schedules[group], self._keep):
            pass
        return self._records.get(key)

    def _keep(self, record: Record) -> None:
        if isinstance(record, Incident):
            self._incidents.append(encode(record))
        else:
            self._records[record.id, record.target] = record

    def _group(self, check: Check) -> str:
        """The checks that may be run ahead together. An xdist node knows only that it gets all the items of an op."""
        return f"{check.source.path}::{check.op}" if self._is_node else ""

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        places: dict[Check, dict[Place, None]] = {}
        for check, place in (self.offered[item] for item in session.items if item in self.offered):
            places.setdefault(check, {})[place] = None
        for check, wanted in places.items():
            self._tasks.setdefault(self._group(check), []).append(Task(check, list(wanted)))
        only_other_tests = self.offered and not places
        if self._config.option.collectonly:
            return
        if session.testsfailed:
            withdraw_reports(out_folder(self._config))
        elif self._files and not only_other_tests:
            self._opening = self._describe_run(places)

    def _describe_run(self, places: dict[Check, dict[Place, None]]) -> News:
        header = self.plan.header
        narrowed = len(places) < len(self._checks)
        covered = {str(place) for wanted in places.values() for place in wanted}
        deselected = tuple(str(place) for place in self.plan.coverage.places if str(place) not in covered)
        header = replace(
            header,
            narrowing=replace(header.narrowing or Narrowing(), deselected=deselected),
            corpus=corpus_hash(self._files),
            planned=sum(map(len, places.values())),
            selection=replace(
                header.selection,
                paths=self._paths(),
                globs=tuple(glob.escape(check.id) for check in places) if narrowed else (),
            ),
            backends=tuple(
                replace(info, targets=tuple(target for target in info.targets if target in covered))
                for info in header.backends
            ),
        )
        return News(
            header=encode(RunLine(**vars(header))),
            missing=list(self.plan.coverage.missing),
            selected=[check.id for check in places],
        )

    def _paths(self) -> tuple[str, ...]:
        """The shortest way to name the collected files to `opconform run`."""
        root, files = self._config.invocation_params.dir, {path.resolve() for path in self._files}
        given = [root / argument.partition("::")[0] for argument in self._config.args]
        paths = self._files
        for candidate in (given, [Path(os.path.commonpath(self._files))], []):
            with contextlib.suppress(InputError):
                paths = candidate if {path.resolve() for path in case_files(candidate)} == files else paths
        return tuple(dict.fromkeys(map(self._as_typed, paths)))

    def _as_typed(self, path: Path) -> str:
        root = self._config.invocation_params.dir
        return str(path.relative_to(root) if path.is_relative_to(root) else path)

    def header_for(self, path: Path) -> Header:
        """One whose `rerun` and `repro` commands find the checks of this file."""
        header = self.plan.header
        paths = () if is_shipped(path) else (self._as_typed(path),)
        return replace(header, selection=replace(header.selection, paths=paths))

    def _with_opening(self, news: News) -> News:
        first, self._announced = not self._announced, True
        if self._incidents:
            news["incidents"], self._incidents = self._incidents, []
        return {**self._opening, **news} if first and self._opening else news

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if call.when == "call" and item in self.offered and self._opening:
            check, place = self.offered[item]
            record = self._records.get((check.id, str(place)))
            news = self._with_opening(News(record=encode(record)) if record else News())
            if self._is_node:
                vars(report)["opconform"] = news  # xdist carries a report's extra attributes to the controller
            else:
                Recorder.of(self._config).hear(news)
        return report

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self) -> Generator[None, Any, Any]:
        if self._opening and not self._is_node:
            Recorder.of(self._config).hear(self._with_opening(News()))
        try:
            return (yield)
        finally:
            if self._opening and self._lane:
                self._lane.finish(self._keep)
                news = self._with_opening(News(shortfalls=self.plan.shortfalls()))
                if self._is_node:
                    vars(self._config)["workeroutput"]["opconform"] = news
                else:
                    Recorder.of(self._config).hear(news)

    def pytest_unconfigure(self) -> None:
        if self._lane:
            self._lane.close()


def _options(config: pytest.Config) -> RunOptions:
    def flag(name: str) -> Any:
        return config.getoption(f"opconform_{name}")

    if flag("timeout") is not None and not flag("timeout") > 0:
        raise InputError("--opconform-timeout must be a positive number of seconds")
    try:
        dtypes, checks = read_each(read_dtype, flag("dtype")), read_each(read_kind, flag("check"))
    except ValueError as error:
        raise InputError(error.args[0], hint=error.args[1]) from None
    return RunOptions(
        dtypes=dtypes,
        checks=checks,
        exclude=tuple(flag("exclude")),
        backends=tuple(flag("backend")),
        modes=tuple(flag("mode")),
        devices=tuple(flag("device")),
        tier=Tier(flag("tier")),
        profile=Grade(flag("profile")),
        baselines=tuple(flag("baseline")),
        against=flag("against"),
        trace=flag("trace"),
        batch=not flag("no_batch"),
        out=out_folder(config),
        limits=Limits(timeout=flag("timeout") or Limits.timeout),
        config=flag("config") and Path(flag("config")),
    )
