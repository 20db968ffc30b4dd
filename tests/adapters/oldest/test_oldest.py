"""The smoke tier on the oldest supported release of a framework. `tox -m oldest` installs each."""

import os
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.results.store import read_results

BACKEND = os.environ.get("TOX_ENV_NAME", "").partition("oldest-")[2]
pytestmark = pytest.mark.skipif(not BACKEND, reason="needs an environment of `tox -m oldest`")

# What later releases have mended or gained, by the ops that show it.
MENDED = {
    "jax": {"sigmoid_grad": "its case names kernels, and this release cannot read its own profile"},
    "torch": {
        **dict.fromkeys(("nonzero", "unique"), "dynamo captures no result whose size depends on the values"),
        **dict.fromkeys(
            ("sigmoid", "sigmoid_grad"), "inductor fails on a complex torch.func.vjp, and on those after it"
        ),
    },
    "tensorflow": {"exp2": "Keras calls pow(2.0, x), whose 2.0 stays float32 in a graph"},
    "openvino": {
        "grid_sample": "the importer knows the modes only by their names before opset 20",
        "group_norm": "the importer reads opset 21's scale as opset 18's, one for each group",
        "sparse_softmax_cross_entropy": "SoftmaxCrossEntropyLoss gives -0 for a row",
    },
}


def test_only_the_releases_own_defects_fail(tmp_path):
    python = Path(sys.prefix, "sdk", "bin", "python")
    words = ["-b", f"{BACKEND}={python}", "--tier", "smoke", "--baseline", f"shipped:{BACKEND}", "--out", str(tmp_path)]
    outcome = CliRunner().invoke(main, ["run", *words], catch_exceptions=False)
    results = read_results(tmp_path)
    assert results.complete, outcome.output
    failing = {record.op for record in results.records if record.status.failed and record.fails_gate}
    assert failing <= MENDED.get(BACKEND, {}).keys(), outcome.output
    passed = [record.target for record in results.records if record.status.value == "pass"]
    assert {record.target for record in results.records} == set(passed)
    assert len(passed) > len(results.records) / 4
