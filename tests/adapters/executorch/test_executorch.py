"""The example adapter, on the real runtime."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.results.store import read_results

pytest.importorskip("executorch.version")

CONFIG = Path(__file__).parents[3] / "examples" / "executorch" / "opconform.toml"
CASES = """\
op: layer
graph: return relu(x @ w) * 0.5
cases: {name: a, inputs: {x: {normal: [0, 1], shape: [3, 4]}, w: {normal: [0, 1], shape: [4, 5], constant: true}}}
---
op: cumprod
cases: {name: a, inputs: {x: [1, 2, 3]}}
---
op: sort
cases: {name: a, inputs: {x: [3, 1, 2]}}
"""


def test_it_runs_a_graph_and_its_refusals_are_known(tmp_path):
    (cases := tmp_path / "cases.yaml").write_text(CASES)
    arguments = ["run", cases, "--config", CONFIG, "-b", "executorch", "--out", tmp_path / "out"]
    assert CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False).exit_code == 0
    statuses = {record.op: record.status.value for record in read_results(tmp_path / "out").records}
    assert statuses == {"layer": "pass", "cumprod": "unsupported", "sort": "unsupported"}
