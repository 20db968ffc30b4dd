import json

import pytest
from click.testing import CliRunner

from opconform.cli import main


@pytest.fixture
def selftest(tmp_path):
    def run(*arguments, cases=None):
        if cases:
            (tmp_path / "cases.yaml").write_text(cases)
            arguments += ("--cases", str(tmp_path / "cases.yaml"))
        report = tmp_path / "selftest.json"
        result = CliRunner().invoke(main, ["selftest", "--json", str(report), *arguments], catch_exceptions=False)
        return result, json.loads(report.read_text()) if report.exists() else None

    return run
