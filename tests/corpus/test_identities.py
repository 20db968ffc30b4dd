"""Identities, and the signs that a derivative may follow, survive being frozen."""

import numpy as np
import pytest

CASES = """\
op: qr
cases:
  - {name: column, inputs: {x: [[3], [4]]}, checks: [forward, grad], cotangent: {outputs: [0, 1]}}
"""
Q = np.array([[0.6], [0.8]])


@pytest.fixture
def cases(tmp_path):
    (tmp_path / "cases.yaml").write_text(CASES)
    return tmp_path / "cases.yaml"


@pytest.mark.parametrize(("scale", "status"), [(1, "pass"), (-1, "pass"), (2, "fail")])
def test_either_sign_passes_and_no_other_scale(calls, judge, tmp_path, scale, status):
    results = {"forward": [Q * scale, [[5 / scale]]], "grad": [Q * scale]}
    for kind, arrays in results.items():
        [call] = calls[f"qr/column/float32/{kind}"]
        (folder := tmp_path / "outputs" / call["folder"]).mkdir(parents=True)
        for position, array in enumerate(arrays):
            np.save(folder / f"output_{position}.npy", np.float32(array))
    _, records = judge(tmp_path / "outputs")
    assert [record.status.value for record in records.values()] == [status] * 2
