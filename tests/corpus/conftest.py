import json

import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.results.store import read_results

CASES = """\
op: tanh
cases:
  - {name: table, dtypes: [float32, bfloat16], inputs: {x: [[0.5, -1, 2], [.nan, .inf, -0.0]]}}
  - {name: slopes, dtypes: float64, inputs: {x: [0.5, -1]}, checks: [grad, gradgrad, gradcheck]}
---
op: relu
cases:
  - {name: nan, inputs: {x: [.nan, 1, -1]}, kernels: {"other/*": [relu]}}
---
op: sum
cases:
  - {name: rows, dtypes: [int32, float32], attrs: {axis: [1]}, inputs: {x: [[1, 2], [3, 4]]}}
  - {name: bad-axis, attrs: {axis: [5]}, inputs: {x: [1, 2]}, raises: true}
---
op: twice
cases:
  - {name: größe, attrs: {cap: .inf}, inputs: {x: 1.5}, expected: 3, tolerance: {atol: 0.25}}
"""


def invoke(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def cli():
    return invoke


@pytest.fixture
def cases(tmp_path):
    path = tmp_path / "cases.yaml"
    path.write_text(CASES, encoding="utf-8")
    return path


@pytest.fixture
def corpus(cases, tmp_path):
    assert invoke("export", cases, "--out", tmp_path / "my corpus").exit_code == 0
    return tmp_path / "my corpus"


@pytest.fixture
def calls(corpus):
    checks = json.loads((corpus / "manifest.json").read_bytes())["checks"]
    return {check["id"]: check["calls"] for check in checks}


@pytest.fixture
def judge(corpus, tmp_path):
    """The exit code, and the records by id."""

    def judge(outputs, *options):
        result = invoke("judge", corpus, outputs, "--out", tmp_path / "report", *options)
        assert result.exit_code != 2, result.output
        return result.exit_code, {record.id: record for record in read_results(tmp_path / "report").records}

    return judge
