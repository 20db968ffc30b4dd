"""What users wrote for the first release, and what it wrote for them, still opens and means the same.

That release made everything in samples/. Never edit a sample or make it again: add new ones for a new release.
"""

import hashlib
import importlib
import json
import lzma
import runpy
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from opconform.runner.config import read_config

from opconform.cli import main
from opconform.results.store import read_results, write_results
from opconform.suite.check import Tier
from opconform.suite.load import load_checks

SAMPLES = Path(__file__).with_name("samples")
REPLAYER = Path(__file__).with_name("conversation.py")
VERDICT = ("status", "kind", "grade", "bad", "judged", "route", "kernels", "computed_in", "conventions", "standing")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    for name in ("corpus.zip", "results.zip", "conversation.zip"):
        with zipfile.ZipFile(SAMPLES / name) as archive:
            archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)


def opconform(*arguments, code=0):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def lines(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def assert_same_verdicts(then, now="out/results.jsonl"):
    """A probe may gain checks, but none that was there may change."""
    old, new = (
        {(it["id"], it["mode"]): [it.get(key) for key in VERDICT] for it in lines(path) if it["type"] == "check"}
        for path in (then, now)
    )
    assert old
    assert {key: new.get(key) for key in old} == old


def holds(whole, part):
    """Whether all of `part` is in `whole`, whose objects may have more fields."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def inputs_digest(check):
    digest = hashlib.sha256()
    for sample in check.build():
        digest.update(repr((sorted(sample.attrs.items()), sorted(sample.layouts.items()), sample.raises)).encode())
        for name, array in sample.flat_inputs().items():
            # The sign of a computed NaN depends on the CPU.
            digest.update(f"{name}{array.dtype}{array.shape}".encode() + np.asarray(array != array).tobytes())
            digest.update(array[array == array].tobytes())
    return digest.hexdigest()[:8]


def test_cases_configuration_adapter_and_baseline_give_the_same_verdicts():
    opconform("run", "cases", "-b", "my-npu", "--tier", "full", "--baseline", "baseline.yaml", "--out", "out")
    assert_same_verdicts("results.jsonl")
    assert holds(lines("out/results.jsonl")[0]["causes"], lines("results.jsonl")[0]["causes"])
    [backend] = read_results(Path("out")).runs[0].header.backends
    assert (backend.version, backend.declared["precision"]) == ("1.2.3", "full")
    assert backend.unavailable == {"vendor/lazy/npu:0": "it needs a licence"}


def test_the_adapter_still_writes_its_repro_script():
    opconform("repro", "abs/offset/float32/forward", "cases", "-b", "my-npu", "--mode", "eager", "--out", "repro")
    [script] = Path("repro").glob("*.py")
    assert "WRITTEN_BY_THE_VENDOR" in script.read_text()
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr[:5]) == (1, "FAIL:")


def test_the_configuration_keeps_its_other_ways_to_start_a_worker():
    config = read_config(None)
    assert (config["elsewhere"].adapter, config["elsewhere"].python) == ("numpy", "sdk/bin/python")
    assert config["board"].command == ("board-worker", "--slot", "1")


@pytest.mark.parametrize("name", ["results.jsonl", "merged.jsonl", "judged.jsonl"])
def test_results_open_whole(name):
    write_results(Path("again.jsonl"), read_results(Path(name)))
    assert holds(lines("again.jsonl"), lines(name))


@pytest.mark.parametrize("name", ["results.jsonl", "merged.jsonl"])
def test_stored_results_pass_their_stored_baseline_and_update_it(name):
    opconform("report", name, "--baseline", "baseline.yaml", "--out", "out")
    assert_same_verdicts(name)
    opconform("diff", name, "out")
    opconform("baseline", "update", name, "--baseline", "baseline.yaml")
    assert "The table is off by a half." in Path("baseline.yaml").read_text()
    opconform("report", name, "--baseline", "baseline.yaml", "--out", "out")


def test_an_exported_corpus_is_judged_as_it_was():
    digest = lines("judged.jsonl")[0]["extra"]["judged"]["digest"]
    opconform("judge", "corpus", "outputs", "--digest", digest, "--out", "out", code=1)
    assert_same_verdicts("judged.jsonl")


def test_every_check_id_still_exists():
    released = lzma.decompress((SAMPLES / "standard-ids.txt.xz").read_bytes()).decode().split()
    assert len(released) == 22_497
    assert set(released) - {check.id for check in load_checks()} == set()


def test_smoke_checks_keep_their_inputs():
    released = dict(map(str.split, (SAMPLES / "smoke-inputs.txt").read_text().splitlines()))
    assert len(released) == 431
    assert {it.id: inputs_digest(it) for it in load_checks(tier=Tier.SMOKE) if it.id in released} == released


def test_a_released_worker_is_sent_what_it_was_sent_before(tmp_path):
    command = [sys.executable, str(REPLAYER), str(tmp_path), str(tmp_path / "heard.txt")]
    Path("opconform.toml").write_text(f"[backends.replay]\ncommand = {json.dumps(command)}\n")
    arguments = "run", "cases", "-b", "replay", "--tier", "full", "--baseline", "baseline.yaml", "--out", "out"
    opconform(
        *arguments, *(word for glob in Path("conversation-checks.txt").read_text().split() for word in ("-k", glob))
    )
    start, _, answers = runpy.run_path(str(REPLAYER))["recorded"](tmp_path)
    first, *heard = Path("heard.txt").read_text().splitlines()
    assert holds(json.loads(first), start)
    assert set(heard) == set(answers)
    assert_same_verdicts("conversation.jsonl")


@pytest.mark.parametrize(
    ("module", "released", "today"),
    [
        ("lint", "Finding", "Complaint"),
        ("repro.attempts", "Finding", "Replay"),
        ("repro.attempts", "Prober", "Replayer"),
        ("runner.attempt", "Bench", "AttemptRunner"),
        ("runner.culprit", "blame", "convicted"),
        ("runner.plan", "refuse_misspelt_ops", "refuse_misfits"),
        ("suite.probes.telling", "telling", "position_sensitive"),
        ("runner.contract", "Finding", "Diagnosis"),
        ("runner.targets", "Coverage", "Lineup"),
        ("selftest.campaign", "Outcome", "OpScore"),
        ("selftest.campaign", "Selection", "SelftestSelection"),
        ("selftest.faults.fault", "Scope", "FaultScope"),
        ("selftest.kernels.arithmetic", "Arithmetic", "KernelArithmetic"),
        ("selftest.kernels.fourier", "Plan", "FourierPlan"),
        ("reference.sampling", "Filter", "PixelFilter"),
        ("render.portability", "Followed", "FollowedChoice"),
        ("runner.client", "Fault", "WorkerFault"),
        ("runner.config", "Entry", "BackendTable"),
        ("verdict.consistency", "Place", "Position"),
    ],
)
def test_a_renamed_class_keeps_its_released_name(module, released, today):
    found = importlib.import_module(f"opconform.{module}")
    assert getattr(found, released) is getattr(found, today)


def test_a_moved_module_is_still_imported_by_its_released_name():
    for name in (SAMPLES / "modules.txt").read_text().split():
        importlib.import_module(name)
    script = (
        "from opconform.reference import room; import opconform.runner.client\n"
        "from opconform.runner.supervision import client\n"
        "assert opconform.runner.client is client and client.__spec__.name == client.__name__\n"
        "assert room.__name__ == 'opconform.reference.bounds.limits'"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
