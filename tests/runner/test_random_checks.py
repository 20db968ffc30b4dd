"""The commands, on a backend that draws from one seed in every call."""

import json
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

import opconform
from opconform.cli import main
from opconform.results.store import read_results

SEEDED = """
import numpy as np
from opconform.worker import Adapter

class Seeded(Adapter):
    name = "seeded"
    ops = {"normal_like": lambda x: np.random.default_rng(0).standard_normal(x.shape, x.dtype)}
"""
ID, BACKEND = "normal_like/ordinary/float32/forward", ("-b", "seeded.py:Seeded")


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    Path("seeded.py").write_text(SEEDED)
    return lambda *words: CliRunner().invoke(main, [*words, "--out", "out"], catch_exceptions=False)


def test_the_law_judges_against_another_target_too(cli):
    assert cli("run", *BACKEND, "-b", "numpy", "--against", "numpy/eager/cpu", "-k", ID).exit_code == 1
    [record] = read_results(Path("out")).records
    assert (record.backend, record.message.partition(";")[0]) == ("seeded", "a call drew the same as the one before")


def test_a_repro_is_a_case_that_fails(cli):
    outcome = cli("repro", ID, *BACKEND)
    assert (outcome.exit_code, "no script" in outcome.output) == (0, True)
    [case] = Path("out").glob("*.yaml")
    assert CliRunner().invoke(main, ["run", str(case), *BACKEND, "--out", "again"]).exit_code == 1


def test_an_export_leaves_draws_out(cli):
    assert cli("export", "-k", ID, "-k", "dropout/inference/*").exit_code == 0
    manifest = json.loads(Path("out/manifest.json").read_text())
    assert (list(manifest["left_out"]), len(manifest["checks"])) == ([ID], 1)


def test_a_kernel_is_checked_in_process():
    def kernel(p, bias=0.0):
        return (np.random.default_rng().random(p.shape) < p * (1 + bias)).astype(p.dtype)

    opconform.check(lambda p: kernel(p), like="bernoulli", dtypes=["float32"])
    with pytest.raises(AssertionError, match="of the elements are 1"):
        opconform.check(lambda p: kernel(p, 0.1), like="bernoulli", dtypes=["float32"])
