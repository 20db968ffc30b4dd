"""The example adapter, on the real runtime."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.results.store import read_results

pytest.importorskip("tract")

CONFIG = Path(__file__).parents[3] / "examples" / "tract" / "opconform.toml"


def test_it_runs_graphs_and_its_refusals_are_known(tmp_path):
    (tmp_path / "det.yaml").write_text("op: det\ncases:\n  - {name: c, inputs: {x: [[1, 2], [3, 4]]}}\n")
    cases = [Path(__file__).parents[1] / "onnx_graphs.yaml", tmp_path / "det.yaml"]
    arguments = ["run", *cases, "--config", CONFIG, "-b", "tract", "-k", "*/forward", "--out", tmp_path / "out"]
    assert CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False).exit_code == 0
    statuses = sorted(record.status.value for record in read_results(tmp_path / "out").records)
    assert statuses == ["pass"] * 4 + ["unsupported"]
