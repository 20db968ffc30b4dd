"""A case file as a collector, and a check on a target as an item."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from opconform.errors import InputError
from opconform.pytest_front.driver import Driver
from opconform.render.text import describe_failure, failure_in_brief
from opconform.suite.check import Check


class CaseFile(pytest.File):
    def collect(self) -> Iterator[CheckItem]:
        self.add_marker("opconform")
        driver = Driver.of(self.config)
        try:
            pairs = driver.collect(self.path)
        except InputError as error:
            raise self.CollectError(f"error: {error}") from None
        for check, place in pairs:
            name = f"{check.id}[{place}]"
            # Left to derive the id, pytest 9.2 would not find it again among the last failures.
            item = CheckItem.from_parent(self, name=name, nodeid=f"{self.nodeid}::{name}", check=check)
            driver.offered[item] = check, place
            yield item


class CheckItem(pytest.Item):
    def __init__(self, *, check: Check, **settings: Any) -> None:
        super().__init__(**settings)
        self.check = check

    def runtest(self) -> None:
        driver = Driver.of(self.config)
        record = driver.record_of(self)
        if record is None:
            pytest.fail("not run: " + "; ".join(driver.plan.shortfalls()), pytrace=False)
        if record.fails_gate:
            pytest.fail(describe_failure(record, driver.header_for(self.path)), pytrace=False)
        if record.advisory:
            pytest.xfail(f"advisory: {failure_in_brief(record) or record.gate_note}")
        if record.status.failed:
            cause = driver.plan.header.causes.get(record.cause or "")
            pytest.xfail(cause.reason if cause else failure_in_brief(record))
        if not record.status.executed:
            raise pytest.skip.Exception(f"{record.status.value}: {record.message}", _use_item_location=True)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.fail.Exception):
            return excinfo.value.msg
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, (self.check.source.line or 1) - 1, self.name
