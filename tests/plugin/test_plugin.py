"""pytest as a front end, in a vendor's own project."""

import json
import socket
import subprocess
import sys
import textwrap

import pytest

from opconform.results.folder import holding
from opconform.results.store import read_results

ADAPTER = """
import os
from opconform.worker import Adapter

def double(x, number):
    if number == 1 and os.environ.get("CRASH"):
        os.abort()
    return 2 * x + (number == 2)

class Mine(Adapter):
    name = "mine"
    modes = ("eager", "graph")
    ops = {"double": double, "twice": double}

    def batch_size(self, target):
        return 16 if target.mode == "graph" else 1

    def function(self, programs):
        with open(os.path.join(os.path.dirname(__file__), "batches"), "a") as file:
            print(len(programs), file=file)
        return super().function(programs)
"""


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    # Given TOX_ENV_DIR, pytest would keep one cache of last failures for all these projects.
    for name in ("GITHUB_STEP_SUMMARY", "PYTEST_ADDOPTS", "PYTHONDONTWRITEBYTECODE", "TOX_ENV_DIR"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "mine.py").write_text(ADAPTER)
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = -p no:hypothesispytest\n")
    (tmp_path / "cases").mkdir()
    for op in ("double", "twice", "unbound_op"):
        cases = [
            {"name": f"table-{n}x1", "dtypes": ["float32"], "attrs": {"number": n}, "inputs": {"x": [n]}}
            | {"expected": [2 * n], "tolerance": {"atol": 0}}
            for n in range(1 if op == "unbound_op" else 5)
        ]
        (tmp_path / "cases" / f"{op}.yaml").write_text(f"op: {op}\ncases: {json.dumps(cases)}\n")
    return tmp_path


def python(*arguments):
    done = subprocess.run([sys.executable, "-m", *arguments], capture_output=True, text=True, timeout=300)
    return done.returncode, done.stdout + done.stderr


def verdicts(folder):
    results = read_results(folder)
    assert results.runs[0].complete
    found = {(it.id, it.target): (it.status, it.kind, it.digest, it.standing) for it in results.records}
    assert len(found) == len(results.records)
    return found


def test_it_gives_the_verdicts_and_reports_of_the_run_command(project, monkeypatch):
    monkeypatch.setenv("CRASH", "1")
    code, output = python("pytest", "--backend", "mine.py", "--mode", "eager")
    assert code == 1
    assert "4 failed, 6 passed, 1 skipped" in output
    assert "double/table-2x1/float32/forward[mine/eager/cpu]" in output
    assert "expected 4" in output
    python("opconform", "run", "cases", "-b", "mine.py", "--mode", "eager", "--out", "cli")
    ours, theirs = project / "reports/out", project / "cli"
    assert verdicts(ours) == verdicts(theirs)
    assert {path.name for path in ours.iterdir()} == {path.name for path in theirs.iterdir()}
    headers = [read_results(folder).runs[0].header for folder in (ours, theirs)]
    assert len({(header.corpus, header.selection) for header in headers}) == 1


def test_selection_last_failed_and_known_failures(project):
    code, output = python("pytest", "--backend=mine.py", "-k", "double/table-0x1 or (table-2x1 and mine/graph)")
    assert "2 failed, 2 passed, 18 deselected" in output
    assert len(verdicts(project / "reports/out")) == 4
    code, output = python("pytest", "--backend=mine.py", "--lf")
    assert "2 failed" in output
    assert "passed" not in output.splitlines()[-1]
    python("opconform", "baseline", "update", "reports/out", "--baseline", "known.yaml")
    code, output = python("pytest", "--backend", "mine.py", "--mode", "graph", "--baseline", "known.yaml")
    assert code == 0
    assert "8 passed, 1 skipped, 2 xfailed" in output
    assert "10" in (project / "batches").read_text().split()


def test_stopping_early_leaves_an_incomplete_run(project):
    assert python("pytest", "--backend=mine.py", "-x")[0] == 1
    assert not read_results(project / "reports/out").runs[0].complete


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["-k", "unbound_op"], "mine executed no check"),
        (["--device", "npu:0"], "no backend has the device 'npu:0'"),
        (["--device", "npu:0", "-n", "1"], "no backend has the device 'npu:0'"),
    ],
)
def test_a_run_that_verified_nothing_is_not_green(arguments, words):
    code, output = python("pytest", "--backend=mine.py", *arguments)
    assert code == 3
    assert words in output


def test_a_bad_case_file_stops_collection(project):
    (project / "cases/twice.yaml").write_text("op: twice\ncasse:\n  - {name: a, dtypes: [float32]}\n")
    code, output = python("pytest", "--backend=mine.py")
    assert code == 2
    assert "twice.yaml:2" in output
    assert "Traceback" not in output


@pytest.fixture
def own_tests(project):
    (project / "tests").mkdir()
    (project / "tests/compose.yaml").write_text("services: {}\nop: {{ template }}\n")
    (project / "tests/conftest.py").write_text("def pytest_addoption(parser):\n    parser.addoption('--device')\n")
    (project / "tests/test_own.py").write_text(
        "import sys\n"
        "def test_option(request):\n    assert request.config.getoption('device') == 'npu'\n"
        "def test_idle():\n    assert 'numpy' not in sys.modules\n"
    )


@pytest.mark.usefixtures("own_tests")
def test_it_stays_idle_among_a_vendors_own_tests(project):
    code, output = python("pytest", "tests", "--device", "npu")
    assert code == 0
    assert "2 passed" in output
    assert not (project / "reports").exists()


@pytest.mark.usefixtures("own_tests")
def test_a_flag_that_the_project_has_taken_stays_its_own():
    flags = ["--device", "npu", "--backend", "mine.py", "--opconform-device", "cpu"]
    code, output = python("pytest", *flags, "-k", "test_option or double/table-0x1")
    assert code == 0
    assert "3 passed" in output


def test_xdist_nodes_give_one_report_and_keep_their_batches(project):
    python("opconform", "run", "cases", "-b", "mine.py", "--out", "serial")
    (project / "batches").unlink()
    code, output = python("pytest", "--backend=mine.py", "-n", "2")
    assert code == 1
    assert "4 failed, 16 passed, 2 skipped" in output
    assert verdicts(project / "reports/out") == verdicts(project / "serial")
    assert (project / "batches").read_text().split().count("5") == 2

    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    server = [sys.executable, "-u", "-m", "execnet.script.socketserver", f"127.0.0.1:{port}"]
    with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as machine:
        try:
            assert any("Accept loop" in line for line in machine.stdout)
            # xdist refuses to send another machine a path of this one, so the backend is named in the configuration.
            (project / "opconform.toml").write_text('[backends.mine]\nadapter = "mine.py"\n')
            gateways = ["--dist", "load", "--tx", "popen", "--tx", f"socket=127.0.0.1:{port}//chdir={project}"]
            code, output = python("pytest", "--backend=mine", "--out=gateways", *gateways)
        finally:
            machine.kill()
    assert "4 failed, 16 passed, 2 skipped" in output
    assert verdicts(project / "gateways") == verdicts(project / "serial")


def test_reports_that_cannot_be_written_fail_the_session_in_plain_words(project):
    (project / "out").mkdir()
    (project / "out" / "badges").touch()
    code, output = python("pytest", "--backend=mine.py", "--mode=eager", "--out=out", "-k", "double/table-0x1")
    assert (code, "Traceback" in output) == (1, False)
    assert "1 passed" in output
    assert "the reports are missing" in output


CASE = "op: double\ncases:\n  - {name: a, attrs: {number: 2}, inputs: {x: 1}, expected: 2, tolerance: {atol: 0}}\n"


def test_it_collects_or_refuses_what_the_run_command_does(project):
    failing = {
        "late": "# padding\n" * 110_000 + CASE,
        "indented": "# A comment.\n" + textwrap.indent(CASE, "    "),
        "second": "---\n---\n" + textwrap.indent(CASE, "  "),
        "mac": CASE.replace("\n", "\r"),
    }
    refused = {
        "singular": CASE.replace("cases:", "case:"),
        "capital": CASE.replace("op:", "Op:"),
        "renamed": CASE.replace("cases:", "tests:"),
        "no_op": CASE.replace("op:", "operator:"),
        "probe": "op: tanh\nprobe: [all]\n",
    }
    for folder, files, words in (("good", failing, "4 failed"), ("bad", refused, "5 errors")):
        (project / folder).mkdir()
        (project / folder / "known.yaml").write_text(
            "recorded:\n  mine:\n    cases: [x]\nentries: []  # inputs, dtypes\n"
        )
        for name, text in files.items():
            (project / folder / f"{name}.yaml").write_text(text.replace("name: a", f"name: {name}"))
        assert words in python("pytest", folder, "--backend=mine.py", "--mode=eager")[1].splitlines()[-1]
    assert not (project / "reports/out/junit.xml").exists()


@pytest.mark.parametrize("distributed", [[], ["-n", "1"]], ids=["serial", "xdist"])
def test_an_abort_at_exit_fails_the_session(project, distributed):
    (project / "mine.py").write_text(f"{ADAPTER}\nimport atexit\natexit.register(os.abort)\n")
    code, output = python("pytest", "--backend=mine.py", "-k", "double/table-0x1", *distributed)
    assert (code, "2 passed" in output, "SIGABRT" in output) == (1, True, True)
    assert [incident.status for incident in read_results(project / "reports/out").incidents] == ["crash"]


def test_it_keeps_out_of_a_folder_that_a_run_holds(project):
    with holding(project / "out"):
        code, output = python("pytest", "--backend=mine.py", "--out=out", "-k", "double/table-0x1")
    assert (code, "another run is writing here" in output, "Traceback" in output) == (2, True, False)


@pytest.mark.usefixtures("own_tests")
def test_it_says_so_if_a_named_backend_was_not_checked():
    assert "no backend was verified" in python("pytest", "tests", "--backend=mine.py", "-k", "test_idle")[1]


def test_the_rerun_line_finds_the_case_and_the_selection_is_recorded(project):
    flags = "--opconform-dtype=fp32", "--opconform-check=forward", "--opconform-exclude=twice/*"
    _, output = python("pytest", "--backend=mine.py", "--mode=eager", *flags)
    assert "1 failed, 4 passed, 1 skipped" in output
    selection = read_results(project / "reports/out").runs[0].header.selection
    assert selection.flags() == {"--dtype": ("float32",), "--check": ("forward",), "--exclude": ("twice/*",)}
    rerun = next(line for line in output.splitlines() if "rerun:" in line)
    pasted = subprocess.run(rerun.partition("rerun:")[2], shell=True, capture_output=True, text=True)
    assert (pasted.returncode, "expected 4" in pasted.stdout) == (1, True)


def test_a_reference_is_left_to_check_until_a_backend_could_bind_it(project):
    (project / "fused.yaml").write_text("op: fused\nreference: return x + x\ncases: {name: a, inputs: {x: [1]}}\n")
    assert "fused.yaml" not in python("pytest", "--ignore=cases", "--collect-only", "-q")[1]
    (project / "opconform.toml").write_text('[backends.mine]\nadapter = "mine.py"\n')
    assert "fused.yaml::fused/a" in python("pytest", "--ignore=cases", "--collect-only", "-q")[1]


def test_the_shipped_cases_need_no_path(project):
    code, output = python("pytest", "--opconform-shipped", "--backend=numpy", "--tier=smoke", "-k", "softmax/table")
    assert code == 0, output
    results = read_results(project / "reports/out")
    assert "softmax/table/float32/forward" in {record.id for record in results.records}
    assert results.runs[0].header.selection.paths == ()
