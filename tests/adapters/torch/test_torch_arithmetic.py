"""oneDNN's real bfloat16 products."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform.cli import main

pytest.importorskip("torch")
CPU = Path("/proc/cpuinfo")
pytestmark = pytest.mark.skipif(
    not (CPU.exists() and re.search("avx512_bf16|amx_bf16", CPU.read_text())),
    reason="this CPU has no bfloat16 products",
)
CASE = {
    "name": "large",
    "dtypes": ["float32"],
    "checks": ["forward", "grad"],
    "inputs": {name: {"uniform": [-1, 1], "shape": [96, 96]} for name in "xy"},
}
REDUCED = '[backends.torch]\noptions.matmul_precision = "medium"\n'


def test_the_option_declares_its_arithmetic(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "matmul.yaml").write_text(f"op: matmul\ncases:\n  - {json.dumps(CASE)}\n")

    def run(configuration):
        (tmp_path / "opconform.toml").write_text(configuration)
        return CliRunner().invoke(main, ["run", "matmul.yaml", "-b", "torch", "--mode", "eager", "--device", "cpu"])

    declared, denied = run(REDUCED), run(REDUCED + "arithmetic.products = {}")
    assert declared.exit_code == 0, declared.output
    assert "float32 products in bfloat16" in declared.output
    if denied.exit_code == 0:
        pytest.skip("the library keeps to float32 on this CPU")
    assert 'it would pass with the arithmetic products = { float32 = "bfloat16" }' in denied.output
