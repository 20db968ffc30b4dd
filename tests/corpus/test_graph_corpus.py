import json

import numpy as np

from opconform.results.store import read_results

CASES = """\
op: scaled
graph: return tanh(x * w) + 0.5
cases:
  - name: a
    sizes: {n: [1, 3]}
    inputs: {x: {uniform: [-1, 1], shape: [n, 2]}, w: {values: [2, 3], constant: true}}
---
op: multiply
cases:
  - {name: a, inputs: {x: [1, 2], y: {values: 3, scalar: true}}}
"""
OPS = {"multiply": np.multiply, "add": np.add, "tanh": np.tanh}


def run_from_the_manifest(call, folder):
    fed, known = (iter(sorted(folder.glob(f"{kind}_*.npy"))) for kind in ("input", "constant"))
    values = [np.load(next(fed if it["role"] == "fed" else known)) for it in call["graph"]["params"]]
    for step in call["graph"]["steps"]:
        values.append(OPS[step["op"]](*(values[ref] for ref in step["args"])))
    return values[-1]


def test_a_graph_is_run_from_the_files_alone_and_judged(cli, tmp_path):
    (tmp_path / "cases.yaml").write_text(CASES)
    corpus, outputs = tmp_path / "corpus", tmp_path / "outputs"
    assert cli("export", tmp_path / "cases.yaml", "--out", corpus).exit_code == 0
    checks = json.loads((corpus / "manifest.json").read_text())["checks"]
    assert [(check["op"], len(check["calls"])) for check in checks] == [("graph", 1), ("scaled", 2)]
    assert checks[1]["calls"][0]["shapes"] == [["n", 2]]
    for scale, status in ((1, "pass"), (1.001, "fail")):
        for call in (call for check in checks for call in check["calls"]):
            (outputs / call["folder"]).mkdir(parents=True, exist_ok=True)
            result = run_from_the_manifest(call, corpus / call["folder"]) * np.float32(scale)
            np.save(outputs / call["folder"] / "output_0.npy", result)
        cli("judge", corpus, outputs, "--out", tmp_path / "report")
        assert [record.status for record in read_results(tmp_path / "report").records] == [status] * 2


def test_an_export_keeps_the_limits_of_a_whole_result(cli, tmp_path):
    case = "{name: a, dtypes: float16, inputs: {x: {uniform: [1, 2], shape: [500]}}}"
    (tmp_path / "cases.yaml").write_text(f"{{op: softsign, cases: [{case}]}}")
    corpus, outputs = tmp_path / "corpus", tmp_path / "outputs"
    assert cli("export", tmp_path / "cases.yaml", "--out", corpus).exit_code == 0
    [folder] = (it["folder"] for it in json.loads((corpus / "manifest.json").read_text())["checks"][0]["calls"])
    (outputs / folder).mkdir(parents=True)
    x, messages = np.load(corpus / folder / "input_0.npy"), []
    for result in (x / (1 + x), (1.002 / (1 + 1 / x.astype(float))).astype(x.dtype)):
        np.save(outputs / folder / "output_0.npy", result)
        cli("judge", corpus, outputs, "--out", tmp_path / "report")
        messages += [record.message[:10] for record in read_results(tmp_path / "report").records]
    assert messages == ["", "as a whole"]
