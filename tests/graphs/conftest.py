import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.results.store import read_results

COMPILER = str(Path(__file__).with_name("compiler.py"))


@pytest.fixture
def case_file(tmp_path):
    def written(graph, *lines, key="graph", op="g"):
        """The graph's text begins on line 3."""
        text = textwrap.indent(textwrap.dedent(graph).strip("\n"), "  ")
        body = "".join(f"    {line}\n" for line in lines or ["inputs: {x: [[1, 2], [3, 4]]}"])
        path = tmp_path / "case.yaml"
        path.write_text(f"op: {op}\n{key}: |\n{text}\ncases:\n  - name: a\n{body}")
        return path

    return written


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)

    def ran(path, *arguments, adapter="Compiler", faults="", mode="graph"):
        """The command's outcome, with its `records`."""
        monkeypatch.setenv("COMPILER_FAULTS", faults)
        command = ["run", str(path), "-b", f"{COMPILER}:{adapter}", "--mode", mode, *arguments]
        outcome = CliRunner().invoke(main, command, catch_exceptions=False)
        outcome.records = read_results(tmp_path / "reports/out").records
        return outcome

    return ran
