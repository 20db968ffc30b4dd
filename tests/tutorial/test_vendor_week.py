"""Play docs/gating.md: make its edits, run its commands in a shell, and hold them to the output that it shows."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "vendor"
TUTORIAL = (ROOT / "docs" / "gating.md").read_text()
PROGRAMS = 'python() { "$PYTHON" "$@"; }; opconform() { python -m opconform "$@"; }; '


def apply(diff, path):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    assert path.read_text().count(old) == 1
    path.write_text(path.read_text().replace(old, new))


def play(session, folder):
    environment = {**os.environ, "PYTHON": sys.executable, "OPENBLAS_NUM_THREADS": "1"}
    environment.pop("GITHUB_STEP_SUMMARY", None)
    for step in re.split(r"(?m)^\$ ", session.replace("\\\n", ""))[1:]:
        command, *shown = step.splitlines()
        done = subprocess.run(["bash", "-c", PROGRAMS + command], cwd=folder, env=environment, capture_output=True)
        output = (done.stdout + done.stderr).decode()
        assert done.returncode == int(command.partition("# exits with ")[2] or 0), f"{command}\n{output}"
        for line in shown:
            pattern = ".*".join(re.escape(part.strip()) for part in line.split("..."))
            assert re.search(pattern, output), f"{command}\ndid not print\n{line}\nbut\n{output}"


def bugs(folder):
    entries = yaml.safe_load((folder / "baseline.yaml").read_text())["entries"]
    return [entry["id"] for entry in entries if entry.get("class") != "unsupported"]


def test_the_adapter_is_as_short_as_the_tutorial_says():
    lines = len((EXAMPLE / "adapter.py").read_text().splitlines())
    assert lines < 50
    assert f"in {lines} lines" in TUTORIAL


def test_a_vendors_week(tmp_path):
    folder = shutil.copytree(EXAMPLE, tmp_path / "vendor")
    known = {}
    for section in TUTORIAL.split("\n## ")[1:]:
        for language, block in re.findall(r"(?s)```(\w+)\n(.*?)```", section):
            if language == "diff":
                apply(block, folder / "tinynpu.py")
            else:
                play(block, folder)
        day = section.partition(":")[0]
        known[day] = bugs(folder) if day != "Monday" else None

    assert known["Tuesday"] == known["Thursday"] == ["softplus-overflow"]
    assert known["Friday"] == []
    [script] = (folder / "bug").glob("*.py")
    assert not re.search(r"(?m)^\s*(import|from) (opconform|adapter)", script.read_text())
    assert "tinynpu" in (folder / "step.md").read_text()
