from dataclasses import replace
from pathlib import Path

import pytest

from opconform import shipped
from opconform.errors import InputError
from opconform.gate import portable
from opconform.gate.assess import Gate
from opconform.results.records import Narrowing, Standing

A, B = "tanh/a/float32/forward", "tanh/b/float32/forward"
PROBE = "sigmoid/dense/float32/forward"

CASES = """\
op: sigmoid
cases:
  - {name: table, tier: smoke, dtypes: [float32], inputs: {x: [0]}, expected: [0.5]}
probes: [dense]
"""


@pytest.fixture
def package(bench, monkeypatch):
    """Stands for an installed package, with one case file and one baseline."""
    monkeypatch.setattr(shipped, "BASELINES", bench.folder.resolve() / "baselines")
    monkeypatch.setattr(shipped, "CASES", bench.folder.resolve() / "cases")
    shipped.CASES.mkdir()
    (shipped.CASES / "sigmoid.yaml").write_text(CASES)
    bench.path = shipped.BASELINES / "npu.yaml"
    bench.update("sigmoid/table/float32/forward", f"{A} crash")
    yield bench
    portable._probed_checks.cache_clear()


def test_shipped_baselines_are_found_by_name(package):
    for name in ("shipped", "shipped:npu"):
        assert package.standings(f"{A} crash", gate=Gate.load([name])) == ["known"]
    with pytest.raises(InputError, match="did you mean 'npu'"):
        Gate.load(["shipped:np"])
    assert package.cli("baseline", "update", "run", "--baseline", "shipped:npu").exit_code == 2


def test_a_shipped_file_for_another_device_comes_with_its_backend_and_leaves_other_runs_alone(package, monkeypatch):
    recorded = "recorded: {npu: {version: '0.1', targets: ['npu/eager/cuda:0']}}"
    (shipped.BASELINES / "npu-cuda.yaml").write_text(recorded)
    (shipped.BASELINES / "npuless.yaml").write_text(recorded)
    monkeypatch.setenv("OPCONFORM_PORTABLE", "1")
    gate = Gate.load(["shipped:npu"])
    assert {layer.label for layer in gate.layers} == {"npu", "npu-cuda"}
    assert package.standings("sigmoid/dense/float32/forward wrong", gate=gate) == ["new"]

    header = package.results(A).runs[0].header
    on_cuda = replace(header, backends=(replace(header.backends[0], targets=("npu/graph/cuda:1",)),))
    assert "foreign" not in {notice.topic for notice in gate.review([], header, [])}
    assert "foreign" in {notice.topic for notice in gate.review([], on_cuda, [])}


def test_on_another_machine_only_the_values_of_probes_are_advisory_and_only_when_asked(package, monkeypatch):
    from opconform.suite.load import load_file

    probe = next(check.id for check in load_file(shipped.CASES / "sigmoid.yaml") if check.case != "table")
    records = f"{probe} wrong", f"{probe} crash", f"{probe} shape", "sigmoid/table/float32/forward wrong", f"{B} wrong"
    red = ["new"] * 5
    assert package.standings(*records, gate=Gate.load(["shipped"]), features=("sve",)) == red

    monkeypatch.setenv("OPCONFORM_PORTABLE", "1")
    gate = Gate.load(["shipped"])
    assert package.standings(*records, gate=gate) == red
    for elsewhere in ({"features": ("sve",)}, {"version": "2.0"}):
        assert package.standings(*records, gate=gate, **elsewhere) == ["advisory", *red[1:]]
    header = package.results(A, version="2.0").runs[0].header
    excused = gate.assess(package.record(records[0]), header)
    assert excused.cause in gate.causes
    assert {"advisory", "foreign"} <= {notice.topic for notice in gate.review([excused], header, [])}
    assert gate.assess(replace(excused, backend="other"), header).fails_gate

    (own := package.folder / "own.yaml").write_text(package.text)
    assert package.standings(*records, gate=Gate.load([own]), features=("sve",)) == red


def passing(op, count):
    return [f"{op}/case-{number}/float32/forward" for number in range(count)]


@pytest.fixture
def lenient(package, monkeypatch):
    monkeypatch.setenv("OPCONFORM_PORTABLE", "1")
    return lambda *records, **run: package.verdict(*records, baselines=["shipped"], version="2.0", **run)


def test_an_advisory_failure_is_never_called_known(package, lenient):
    outcome = lenient(f"{PROBE} wrong", *passing("sigmoid", 9))
    assert outcome.exit_code == 0
    texts = [outcome.output] + [Path("out", name).read_text() for name in ("junit.xml", "summary.md")]
    assert ["advisory" in text and "known" not in text.replace("| Known |", "").lower() for text in texts] == [True] * 3
    assert '"standing":"advisory"' in Path("out/results.jsonl").read_text()
    page = Path("out/report.html").read_text()
    assert ("1 advisory result" in page, "1 known failure" in page, ">known<" in page) == (True, False, False)


@pytest.mark.parametrize(("of_the_op", "others", "code"), [(11, 40, 0), (10, 500, 1), (11, 39, 1)])
def test_only_a_small_share_of_an_op_and_of_a_target_is_advisory(lenient, of_the_op, others, code):
    wrong = f"{PROBE} wrong", "sigmoid/dense/float64/forward wrong"
    outcome = lenient(*wrong, *passing("sigmoid", of_the_op - 2), *passing("exp", others))
    assert (outcome.exit_code, "lets at most" in outcome.output) == (code, bool(code))
    assert ("npu/eager/cpu | failed" in Path("out/summary.md").read_text()) == bool(code)


def test_what_the_first_release_let_pass_as_known_reads_as_advisory(bench):
    stored = replace(bench.record(f"{PROBE} wrong"), standing=Standing.KNOWN, cause="advisory")
    outcome = bench.cli("report", bench.save("run", stored, *passing("sigmoid", 9)), "--out", "out")
    assert (outcome.exit_code, "advisory: 1" in outcome.output, "known" in outcome.output) == (0, True, False)


def test_a_layer_of_ones_own_makes_the_gate_strict(package, lenient):
    (own := package.folder / "own.yaml").write_text("# nothing yet")
    assert package.standings(f"{PROBE} wrong", gate=Gate.load(["shipped", own]), version="2.0") == ["new"]


def test_a_shipped_baseline_demands_its_modes_only_on_the_devices_of_the_run(package, monkeypatch):
    package.update(PROBE, f"{PROBE} @graph", f"{PROBE} @eager/cuda:0")

    def code(*records, **run):
        return package.verdict(*records, baselines=["shipped"], **run).exit_code

    assert code(PROBE, f"{PROBE} @graph") == code(f"{PROBE} @eager/npu") == 0
    assert code(PROBE, narrowing=Narrowing(modes=("eager",))) == 0
    no_compiler = {"backend": {"unavailable": {"npu/graph/cpu": "no C++ compiler"}}}
    assert code(PROBE) == code(PROBE, **no_compiler) == 1
    monkeypatch.setenv("OPCONFORM_PORTABLE", "1")
    assert (code(PROBE), code(PROBE, **no_compiler)) == (1, 0)


def test_only_make_is_lenient():
    root = Path(__file__).parents[2]
    settings = [line.strip() for line in (root / "tox.ini").read_text().splitlines() if portable.SWITCH in line]
    assert settings == [f"{portable.SWITCH} = 0"]
    assert f"export {portable.SWITCH}\n" in (root / "Makefile").read_text()
