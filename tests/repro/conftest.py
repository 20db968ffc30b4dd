import os
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.results.store import read_results
from opconform.suite.load import load_file

# Runs a script as if opconform were not installed.
WITHOUT_OPCONFORM = (
    "import runpy, sys; sys.modules['opconform'] = None; runpy.run_path(sys.argv[1], run_name='__main__')"
)
HEAD = "import numpy as np\nimport sdk\nfrom opconform.worker import Adapter, Fallback, Tensor, composed\n"


@dataclass
class Vendor:
    """A folder with kernels in `sdk.py`, which a script imports, and an adapter, which a script copies from."""

    root: Path

    def sdk(self, source):
        (self.root / "sdk.py").write_text("import os, signal, time\nimport numpy as np\n" + textwrap.dedent(source))

    def adapter(self, source):
        (self.root / "adapter.py").write_text(HEAD + textwrap.dedent(source))

    def kernel(self, op, source):
        """The smallest adapter, for one function of the SDK that is called `kernel`."""
        self.sdk(source)
        self.adapter(f"class Mine(Adapter):\n    name = 'mine'\n    ops = {{'{op}': sdk.kernel}}\n")

    def case(self, op, fields):
        (self.root / "case.yaml").write_text(f"op: {op}\ncases:\n  - {{name: c, {fields}}}\n")

    def invoke(self, *arguments):
        return CliRunner().invoke(main, list(arguments), catch_exceptions=False)

    def repro(self, *arguments):
        """Of the case's one check. The command must have seen its own script fail."""
        [check] = load_file(self.root / "case.yaml")
        result = self.invoke("repro", check.id, "case.yaml", "-b", "adapter.py", "--out", "bug", *arguments)
        assert result.exit_code == 0, result.output
        assert "warning" not in result.output, result.output
        return result.output

    def file(self, suffix):
        [path] = (self.root / "bug").glob(f"*.{suffix}")
        return path

    def shrunk(self):
        [check] = load_file(self.file("yaml"))
        return check.build()[0]

    def rerun(self):
        self.invoke("run", "bug", "-b", "adapter.py", "--out", "again")
        [record] = read_results(self.root / "again").records
        return record

    def script(self):
        command = [sys.executable, "-c", WITHOUT_OPCONFORM, str(self.file("py"))]
        return subprocess.run(command, capture_output=True, text=True, cwd=os.sep)

    def passes_with(self, source):
        self.sdk(source)
        return self.script().returncode == 0


@pytest.fixture
def vendor(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # the SDK changes within a second
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    return Vendor(tmp_path)
