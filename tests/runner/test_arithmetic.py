"""A declared arithmetic, from the configuration to the reports."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import opconform
from opconform.errors import InputError

ADAPTER = Path(__file__).with_name("narrow.py")
TF32 = 'products = { float32 = "tf32" }'
WORDS = "float32 products in tf32"
INPUTS = "{x: {uniform: [1, 2], shape: [4, 8]}, y: {uniform: [1, 2], shape: [8, 4]}}"
PRODUCT = f"op: matmul\ncases:\n  - {{name: plain, dtypes: [float32], checks: [forward], inputs: {INPUTS}}}\n"
GRAPH = PRODUCT.replace("op: matmul", "op: layer\ngraph: |\n  return relu(matmul(x, y))")


@pytest.fixture
def npu(project):
    project.write("cases/matmul.yaml", PRODUCT)

    def configure(options="bits = 11", table=None):
        text = f"[backends.npu]\nadapter = {json.dumps(str(ADAPTER))}\noptions = {{ {options} }}\n"
        project.write("opconform.toml", text + ("" if table is None else f"[backends.npu.arithmetic]\n{table}\n"))
        return lambda *arguments: project.invoke("run", "cases", "-b", "npu", *arguments)

    return configure


def test_a_failure_names_the_line_that_explains_it_and_a_fault_names_none(npu, project):
    outcome = npu()()
    assert outcome.exit_code == 1
    assert f"it would pass with the arithmetic {TF32}" in outcome.output
    assert project.results().records[0].passes_under == TF32
    assert "would pass" not in npu("scale = 1.05")().output


@pytest.mark.parametrize("cuts", ["true", "false"])
def test_the_table_excuses_the_arithmetic_and_not_one_percent(npu, project, cuts):
    project.write("cases/layer.yaml", GRAPH)
    assert npu(f"bits = 11, cuts = {cuts}", TF32)().exit_code == 0
    assert npu(f"bits = 11, cuts = {cuts}, scale = 1.01", TF32)().exit_code == 1
    assert [it.status.value for it in project.results().records] == ["fail", "fail"]


def test_blame_spares_a_step_that_is_right_for_the_arithmetic(npu, project):
    project.write("cases/layer.yaml", GRAPH)
    project.write("bent.py", ADAPTER.read_text().replace("np.maximum(x, 0)", "np.maximum(x, 0) * np.float32(1.1)"))
    project.write("opconform.toml", f"[backends.npu]\nadapter = 'bent.py'\noptions.bits = 11\narithmetic.{TF32}")
    project.invoke("run", "cases/layer.yaml", "-b", "npu")
    assert [step.op for step in project.results().records[0].blame.steps] == ["relu"]


def test_every_format_shows_it(npu, project):
    outcome = npu(table=TF32)()
    assert WORDS in outcome.output
    out = project.root / "reports/out"
    for path in (out / "report.html", out / "summary.md", out / "junit.xml", *out.rglob("*.svg")):
        assert WORDS in path.read_text(), path
    assert project.results().runs[0].header.backends[0].arithmetic == {
        "npu/eager/cpu": {"products": {"float32": "tf32"}}
    }
    assert WORDS in project.invoke("diff", str(out), str(out), "--out", "diff.html").output
    assert WORDS in (project.root / "diff.html").read_text()


def test_an_adapter_declares_it_by_device_and_the_configuration_overrules(npu, project):
    options = f'bits = 11, devices = ["cpu", "gpu"], declares.gpu.{TF32}'
    npu(options)()
    assert {it.device: it.status.value for it in project.results().records} == {"cpu": "fail", "gpu": "pass"}
    npu(options, "products = {}")()
    assert {it.status.value for it in project.results().records} == {"fail"}


@pytest.mark.parametrize("member", ["arithmetic_table = {'mine': 1}", "def arithmetic_table(self): return 1"])
def test_an_older_adapter_may_have_a_member_of_the_hooks_name(npu, project, member):
    text = f"import numpy\nfrom opconform.worker import Adapter\nclass Old(Adapter):\n    name = 'old'\n    {member}\n"
    project.write("old.py", text + "    ops = {'matmul': numpy.matmul}\n")
    assert project.invoke("run", "cases", "-b", "old.py").exit_code == 0


def test_what_it_is_without_is_never_sent(npu, project):
    project.write("cases/matmul.yaml", PRODUCT.replace("[float32]", "[float32, float64]"))
    project.write("cases/layer.yaml", GRAPH.replace("shape:", "dtype: float64, shape:"))
    notes = project.write("notes.txt", "")
    assert npu('notes = "notes.txt"', 'without = ["float64"]')().exit_code == 0
    assert set(notes.read_text().split()) == {"float32"}
    assert sorted(it.status.value for it in project.results().records) == ["pass", "unsupported", "unsupported"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('product = { float32 = "tf32" }', "did you mean 'products'?"),
        ('products = { float32 = "fp8" }', "'products' has no format 'fp8'"),
        ('products = "tf32"', "must be a table by dtype"),
        ('accumulate = { int8 = "float16" }', "'accumulate' takes no dtype 'int8'"),
        ('compute = { float16 = "float32" }', "float32 holds every float16 number"),
        ('flush = "float16"', "must be a list"),
        ("flush = [[1]]", "'flush' takes no dtype"),
    ],
)
def test_a_mistake_gets_file_line_and_cause(npu, line, words):
    outcome = npu(table=f"without = []\n{line}")()
    assert outcome.exit_code == 2
    assert "opconform.toml:6: " in outcome.output
    assert words in outcome.output


def test_a_mistake_in_an_adapter_names_its_method(npu):
    outcome = npu('declares.cpu.products.float32 = "fp8"')()
    assert outcome.exit_code == 2
    assert "narrow.py:" in outcome.output
    assert "no format 'fp8'" in outcome.output


def test_a_change_is_refused_by_baselines_merges_diffs_and_resumption(npu, project):
    npu(table=TF32)("--out", "declared")
    npu()("--out", "standard")
    for own, other in (("declared", "standard"), ("standard", "declared")):
        for _ in range(2):
            assert project.invoke("baseline", "update", own, "--baseline", f"{own}.yaml").exit_code == 0
        refused = project.invoke("baseline", "update", other, "--baseline", f"{own}.yaml")
        assert (refused.exit_code, WORDS in refused.output) == (2, True)
    assert "arithmetic" not in (project.root / "standard.yaml").read_text()
    assert "differs from the recorded one in arithmetic" in npu(table=TF32)("--baseline", "standard.yaml").output
    for command in ("report", "diff"):
        refused = project.invoke(command, "declared", "standard")
        assert (refused.exit_code, WORDS in refused.output) == (2, True)
    results = project.root / "standard/results.jsonl"
    results.write_text(results.read_text().splitlines(keepends=True)[0])
    assert "another arithmetic" in npu(table=TF32)("--out", "standard", "--resume").output


def test_pytest_honours_it(npu):
    npu(table=TF32)
    ran = subprocess.run([sys.executable, "-m", "pytest", "cases", "--backend", "npu"], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout
    assert WORDS in ran.stdout


def test_repro_honours_it(npu, project):
    arguments = ("repro", "matmul/plain/float32/forward", "cases", "-b", "npu", "--out", "repro", "--effort", "1")
    npu(table=TF32)
    assert "does not fail" in project.invoke(*arguments).output
    npu("bits = 11, scale = 1.01", TF32)
    assert project.invoke(*arguments).exit_code == 0
    [script] = (project.root / "repro").glob("*.py")
    assert WORDS in script.read_text()


def tf32_product(x, y):
    x, y = ((np.ascontiguousarray(it).view(np.uint32) >> 13 << 13).view(np.float32) for it in (x, y))
    return x @ y


def test_judge_honours_it(npu, project):
    project.invoke("export", "cases", "--out", "corpus")
    [folder] = (project.root / "corpus").rglob("test_data_set_0")
    brought = project.root / "outputs" / folder.relative_to(project.root / "corpus")
    brought.mkdir(parents=True)
    np.save(brought / "output_0.npy", tf32_product(*(np.load(folder / f"input_{at}.npy") for at in (0, 1))))
    project.write("opconform.toml", f"[backends.board.arithmetic]\n{TF32}")
    assert project.invoke("judge", "corpus", "outputs").exit_code == 1
    outcome = project.invoke("judge", "corpus", "outputs", "--target", "board/graph/sim")
    assert (outcome.exit_code, WORDS in outcome.output) == (0, True)


def test_check_honours_it(npu):
    with pytest.raises(AssertionError, match="it would pass with the arithmetic products"):
        opconform.check(tf32_product, cases="cases")
    opconform.check(tf32_product, cases="cases", arithmetic={"products": {"float32": "tf32"}})
    with pytest.raises(AssertionError, match="declared without float32"):
        opconform.check(tf32_product, cases="cases", arithmetic={"without": ["float32"]})
    with pytest.raises(InputError, match="no format 'fp8'"):
        opconform.check(tf32_product, cases="cases", arithmetic={"products": {"float32": "fp8"}})


@pytest.mark.parametrize(
    ("options", "table"),
    [
        ("bits = 24", None),
        ("bits = 11", TF32),
        ("bits = 8, cuts = true", 'products = { float32 = "bfloat16" }'),
        ("bits = 16, cuts = true", 'products = { float32 = "bfloat16x3" }'),
        ("half_sums = true, flushes = true", 'accumulate = { float16 = "float16" }\nflush = ["float16"]'),
        ("halves = true", 'compute = { float32 = "float16" }'),
    ],
)
def test_doctor_prints_the_table_to_paste(npu, project, options, table):
    npu(options)
    printed = project.invoke("doctor", "-b", "npu").output.partition("[backends.npu.arithmetic]\n")[2]
    assert printed.strip() == (table or "")
    if table == TF32:
        npu(options, table)
        assert "[backends" not in project.invoke("doctor", "-b", "npu").output
