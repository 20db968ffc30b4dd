"""Faulty kernels, through `opconform run`: each gets its own status, and the run goes on."""

import json
import subprocess
import sys

CASES = """
op: relu
cases:
  - {name: zeros, dtypes: [float32], inputs: {x: [-1, -2]}, expected: [0, 0]}
  - {name: nan, dtypes: [float32], inputs: {x: [.nan]}, expected: [.nan]}
---
op: add
cases:
  - {name: table, dtypes: [float32], inputs: {x: [1, 2], y: [3, 4]}, expected: [4, 6]}
---
op: matmul
cases:
  - {name: table, dtypes: [float32], inputs: {x: [[1, 2]], y: [[3], [4]]}, expected: [[11]]}
---
op: softmax
cases:
  - {name: table, dtypes: [float32], inputs: {x: [[1, 1]]}, expected: [[0.5, 0.5]]}
"""

FAULTY = """
int DLGpuRelu(const DLArray *x, DLArray *out) { return 0; }
int DLGpuMatrixElementwiseAdd(const DLArray *x, const DLArray *y, DLArray *out) { return -1; }
int DLGpuMatrixMultiply(const DLArray *x, bool tx, const DLArray *y, bool ty, DLArray *out) { assert(tx); return 0; }
"""


def run(library, folder):
    (folder / "cases.yaml").write_text(CASES)
    (folder / "opconform.toml").write_text(f'[backends.clib]\noptions = {{ library = "{library}" }}\n')
    command = [sys.executable, "-m", "opconform", "run", "cases.yaml", "-b", "clib", "--out", "out"]
    finished = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert finished.returncode in (0, 1), finished.stderr
    records = map(json.loads, (folder / "out" / "results.jsonl").read_text().splitlines())
    statuses = {record["id"]: record["status"] for record in records if record["type"] == "check"}
    return finished.returncode, {check.removesuffix("/float32/forward"): status for check, status in statuses.items()}


def test_the_example_passes(example, tmp_path):
    code, statuses = run(example, tmp_path)
    assert (code, list(statuses.values())) == (0, ["pass"] * 5)


def test_each_fault_gets_its_status(build, tmp_path):
    build(FAULTY)
    assert run("custom.so", tmp_path) == (
        1,
        {
            "relu/zeros": "fail",
            "relu/nan": "fail",
            "add/table": "error",
            "matmul/table": "crash",
            "softmax/table": "unmapped",
        },
    )
