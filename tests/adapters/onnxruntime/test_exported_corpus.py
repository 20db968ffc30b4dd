"""Exported ONNX folders, run by the manual's script on plain ONNX Runtime."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.corpus import tensor_proto
from opconform.dtypes import ALL, narrow
from opconform.results.store import read_results
from opconform.worker.tensor import Tensor

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
pytest.importorskip("onnxruntime")
onnx = pytest.importorskip("onnx")

CASES = """\
op: softmax
cases:
  - {name: rows, dtypes: [float16, float32], inputs: {x: {uniform: [-2, 2], shape: [3, 5]}}, checks: [forward, grad]}
---
op: add
cases:
  - {name: right, dtypes: [int64, float64], inputs: {x: [[1], [2]], y: [10, 20]}}
  - {name: wrong, inputs: {x: 1, y: 1}, expected: 3}
"""


def cli(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False).exit_code


def verdicts(folder):
    return {record.id: (record.status.value, record.kind, record.digest) for record in read_results(folder).records}


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    (folder / "cases.yaml").write_text(CASES)
    assert cli("export", folder / "cases.yaml", "--onnx", "--out", folder / "corpus") == 0
    return folder


def test_judging_gives_the_verdicts_of_a_run(exported, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "export.md").read_text(encoding="utf-8")
    [script] = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    subprocess.run([sys.executable, "-c", script, exported / "corpus", tmp_path / "outputs"], check=True)
    assert cli("judge", exported / "corpus", tmp_path / "outputs", "--out", tmp_path / "judged") == 1
    selection = ("-b", "onnxruntime", "--mode", "graph", "--device", "cpu", "-k", "*/forward")
    assert cli("run", exported / "cases.yaml", *selection, "--out", tmp_path / "ran") == 1
    judged = verdicts(tmp_path / "judged")
    assert judged == verdicts(tmp_path / "ran")
    assert [name for name, (status, *_) in judged.items() if status != "pass"] == ["add/wrong/float32/forward"]


def test_models_are_valid_and_derivatives_are_listed_as_left_out(exported):
    manifest = json.loads((exported / "corpus" / "manifest.json").read_bytes())
    assert list(manifest["left_out"]) == ["softmax/rows/float16/grad", "softmax/rows/float32/grad"]
    for check in manifest["checks"]:
        onnx.checker.check_model(exported / "corpus" / check["calls"][0]["model"], full_check=True)


def test_a_copy_of_the_corpus_does_not_pass_for_outputs(exported, tmp_path):
    shutil.copytree(exported / "corpus", tmp_path / "copy")
    assert cli("judge", exported / "corpus", tmp_path / "copy", "--out", tmp_path / "judged") == 1
    assert {status for status, *_ in verdicts(tmp_path / "judged").values()} == {"error"}


@pytest.mark.parametrize("dtype", ALL)
def test_onnx_and_opconform_read_each_other_s_tensors(dtype):
    array = narrow(np.array([[-3, 0, 1], [2, 6, 96]]), dtype)
    ours = Tensor.of(array)
    read_by_onnx = onnx.numpy_helper.to_array(onnx.load_tensor_from_string(tensor_proto.encode(ours)))
    assert Tensor.of(read_by_onnx).same_bits(ours)
    raw = onnx.numpy_helper.from_array(array)
    for proto in (raw, onnx.helper.make_tensor("x", raw.data_type, array.shape, array.ravel())):
        assert tensor_proto.decode(proto.SerializeToString())[0].same_bits(ours)
