import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.results.store import read_results


class Project:
    """A vendor's folder, as the current one: cases for the faulty adapter, and ways to run them."""

    adapter = str(Path(__file__).with_name("faulty.py"))

    def __init__(self, root):
        self.root = root
        (root / "cases").mkdir()

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def cases(self, count, faults=None, op="double"):
        """Case `cN` is the N-th, and each is a program of its own."""
        cases = [
            {
                "name": f"c{number}",
                "dtypes": ["float32"],
                "attrs": {"fault": (faults or {}).get(number, ""), "number": number},
                "inputs": {"x": [number, 1]},
                "expected": [2 * number, 2],
                "tolerance": {"atol": 0},
            }
            for number in range(count)
        ]
        self.write(f"cases/{op}.yaml", f"op: {op}\ncases:\n" + "".join(f"  - {json.dumps(case)}\n" for case in cases))

    def invoke(self, *arguments):
        return CliRunner().invoke(main, list(arguments), catch_exceptions=False)

    def run(self, *arguments, mode="eager"):
        return self.invoke("run", "cases", "-b", self.adapter, *(["--mode", mode] if mode else []), *arguments)

    def spawn(self, *arguments, **settings):
        command = [sys.executable, "-m", "opconform", "run", "cases", "-b", self.adapter, "--mode", "eager", *arguments]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **settings)

    def results(self, out="reports/out"):
        return read_results(self.root / out)

    def record(self, number):
        return next(record for record in self.results().records if f"/c{number}/" in record.id)

    def deviations(self):
        """The status of every case that did not pass, by its number. The run must be complete."""
        results = self.results()
        assert results.runs[0].complete
        assert len(results.records) == results.runs[0].header.planned
        return {int(it.id.split("/")[1][1:]): it.status.value for it in results.records if it.status.value != "pass"}

    def notes(self, name):
        path = self.root / name
        return path.read_text().splitlines() if path.exists() else []


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FAULTY_NOTES", str(tmp_path))
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # numpy then starts in half the time
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # these tests start hundreds of workers
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    return Project(tmp_path)
