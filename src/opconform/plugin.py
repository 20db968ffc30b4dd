"""The pytest front end. Every pytest run loads it, so it imports the engine only once it has found a case file."""

from __future__ import annotations

from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from opconform import shipped
from opconform.pytest_front import flags
from opconform.pytest_front.sniffing import holds_cases, is_only_for_check

if TYPE_CHECKING:
    from opconform.pytest_front.recorder import Recorder


def pytest_addoption(parser: pytest.Parser) -> None:
    flags.register(parser)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> Generator[None, None, None]:
    paths = early_config.known_args_namespace.file_or_dir
    flags.disown_values(args, paths)
    if "--opconform-shipped" in args:
        args.append(str(shipped.CASES))
        paths[:] = [*(paths or ["."]), args[-1]]  # where conftest.py is looked for
    yield
    flags.lengthen(args, parser)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml") or not _holds_cases(file_path, parent.session):
        return None
    from opconform.pytest_front.items import CaseFile

    return CaseFile.from_parent(parent, path=file_path)


def _holds_cases(path: Path, session: pytest.Session) -> bool:
    """Other YAML is left alone, unless it is named on the command line along with a backend."""
    named, wanted = session.isinitpath(path), bool(session.config.getoption("opconform_backend"))
    if path.name.startswith(".") and not named:
        return False
    expected = named or "cases" in path.parts[-3:-1] or (wanted and any(map(session.isinitpath, path.parents)))
    found = (named and wanted) or holds_cases(path, expected=expected, certain=named or (expected and wanted))
    asked = expected or wanted or bool(session.config.getoption("opconform_config"))
    return found and (asked or not is_only_for_check(path))


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter, config: pytest.Config) -> None:
    recorded = config.pluginmanager.hasplugin("opconform-recorder")
    if config.getoption("opconform_backend") and not (recorded or config.option.collectonly):
        terminalreporter.line("opconform: no check was run, so no backend was verified", yellow=True)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "opconform: a check of an operator, from a case file")
    if config.pluginmanager.hasplugin("xdist") and not hasattr(config, "workerinput"):
        config.pluginmanager.register(_Controller(config), "opconform-controller")


class _Controller:
    """xdist's controller collects nothing, and hears of checks only from its nodes."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config

    def _recorder(self) -> Recorder:
        from opconform.pytest_front.recorder import Recorder

        return Recorder.of(self._config)

    @pytest.hookimpl(optionalhook=True, trylast=True)  # after a project's own scheduler, before xdist's
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        from opconform.pytest_front.distribution import OpScheduling

        return OpScheduling(config, log) if config.getvalue("dist") == "load" else None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if news := vars(report).pop("opconform", None):
            self._recorder().hear(news)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if news := getattr(node, "workeroutput", {}).get("opconform"):
            self._recorder().hear(news)
