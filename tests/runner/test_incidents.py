"""What goes wrong in a run, and is no one check's fault, is kept and shown."""

import sys

import pytest

from opconform.runner.supervision import supervisor


def shown_everywhere(project, outcome, words):
    files = ("results.jsonl", "junit.xml", "report.html", "summary.md")
    return all(
        words in text for text in [outcome.output, *((project.root / "reports/out" / it).read_text() for it in files)]
    )


def incidents(project):
    return [
        (it.id.removeprefix("opconform/").removesuffix("/incident"), it.fails_gate)
        for it in project.results().incidents
    ]


def test_an_error_that_only_batches_raise_is_shown(project):
    project.cases(20, dict.fromkeys(range(20), "compiler_error_in_company"))
    outcome = project.run(mode="graph")
    assert (outcome.exit_code, project.deviations(), incidents(project)) == (0, {}, [("batch/error", False)])
    assert shown_everywhere(project, outcome, "internal compiler error")
    assert "error <b>" not in (project.root / "reports/out/report.html").read_text()


@pytest.mark.parametrize(
    ("fault", "kind", "words"),
    [
        ("device_error_in_company", "batch/device", "illegal memory access"),
        ("crash_in_company", "batch/SIGABRT", "whose halves both run"),
        ("hang_in_company", "batch/timeout", "no answer within"),
        ("abort_at_exit", "exit/SIGABRT", "double free"),
        ("fail_at_exit", "exit/code-23", "exited with code 23"),
        ("hang_at_exit", "exit/timeout", "did not exit"),
    ],
)
def test_an_incident_fails_the_gate_until_a_baseline_knows_it(project, monkeypatch, fault, kind, words):
    monkeypatch.setattr(supervisor, "_SHORTEST_EXIT", 1 if fault == "hang_at_exit" else 60)
    monkeypatch.setattr(supervisor, "_PATIENCE", 1)
    project.cases(2, {1: fault})
    outcome = project.run(*(["--timeout", "0.5"] if "hang" in fault else []), mode="graph")
    assert (outcome.exit_code, incidents(project)) == (1, [(kind, True)])
    assert shown_everywhere(project, outcome, words)
    assert 'errors="0"' not in (project.root / "reports/out/junit.xml").read_text().splitlines()[1]
    assert project.invoke("report", "reports/out", "--out", "merged").exit_code == 1
    assert project.invoke("report", "merged", "--out", "merged").exit_code == 1

    project.invoke("baseline", "update", "reports/out", "--baseline", "known.yaml")
    outcome = project.invoke("report", "reports/out", "--baseline", "known.yaml", "--strict")
    assert outcome.exit_code == 0
    assert shown_everywhere(project, outcome, words)


def test_a_known_incident_excuses_no_other_and_outlasts_a_run_without_it(project):
    project.write("known.yaml", 'entries: [{pattern: "opconform/exit/SIGABRT/*", status: crash, reason: A driver.}]')
    known = "--baseline", "known.yaml", "--strict"
    project.cases(2)
    assert project.run(*known, "--out", "clean").exit_code == 0
    project.invoke("baseline", "update", "clean", "--baseline", "known.yaml")
    project.cases(2, {1: "abort_at_exit"})
    assert project.run(*known).exit_code == 0
    assert project.invoke("diff", "clean", "reports/out").exit_code == 1
    project.cases(2, {1: "fail_at_exit"})
    assert project.run(*known).exit_code == 1


def test_a_known_crash_of_a_batch_is_laid_on_no_check(project):
    project.write("known.yaml", 'entries: [{pattern: "opconform/batch/*", status: crash, reason: A compiler bug.}]')
    project.cases(4, {3: "crash_in_company"})
    assert project.run("--baseline", "known.yaml", mode="graph").exit_code == 0
    assert project.deviations() == {}


@pytest.mark.parametrize(("fault", "code", "words"), [("slow", 0, "so it was slow"), ("hang_once", 1, "so it hung")])
def test_a_slow_batch_is_told_from_one_that_hung_once(project, monkeypatch, fault, code, words):
    monkeypatch.setattr(supervisor, "_BEYOND_LOAD", 5)  # so that a short time-out will do
    project.cases(2, {1: f"{fault}_in_company"})
    outcome = project.run("--timeout", "0.5" if fault == "slow" else "1.5", mode="graph")
    assert (outcome.exit_code, project.deviations()) == (code, {})
    assert shown_everywhere(project, outcome, words)


@pytest.mark.parametrize(("ending", "code"), [("exit 1", 0), ("kill -s ABRT $$", 1)])
def test_a_program_of_ones_own_may_exit_with_an_error_but_not_die(project, ending, code):
    project.write(
        "own.py",
        "import sys\nfrom opconform.worker import serve, loading\n"
        f"serve.load_adapter = lambda name: loading.load_adapter({project.adapter!r})\n"
        "serve.serve(sys.stdin.buffer, sys.stdout.buffer)\n",
    )
    project.write("own.sh", f"'{sys.executable}' '{project.root}/own.py'\n{ending}\n")
    project.write("opconform.toml", '[backends.own]\ncommand = ["sh", "own.sh"]\n')
    project.cases(1)
    assert project.invoke("run", "cases", "-b", "own").exit_code == code
    assert len(incidents(project)) == 1


def test_an_incident_outlasts_a_resumed_run(project):
    project.cases(3, {0: "device_error_in_company"})
    project.run(mode="graph")
    path = project.root / "reports/out/results.jsonl"
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join(line for line in lines[:-1] if "double/c2/" not in line))
    assert project.run("--resume", mode="graph").exit_code == 1
    assert (project.deviations(), incidents(project)) == ({}, [("batch/device", True)])


def test_a_device_that_the_last_check_breaks_fails_the_gate(project):
    project.cases(3, {2: "break_device"})
    outcome = project.run()
    assert outcome.exit_code == 1
    assert shown_everywhere(project, outcome, "out of order")
    assert project.run("--resume").exit_code == 2


def test_a_check_that_fails_after_its_record_was_written_is_reported(project):
    project.write(
        "relapsing.py",
        "from opconform.worker import Adapter\nimport os, pathlib\nseen = set()\n"
        "def double(x, number, fault):\n"
        "    seen.add(number)\n"
        "    once = pathlib.Path(os.environ['FAULTY_NOTES'], 'once')\n"
        "    if number == 0 and 11 in seen and not once.exists():\n"
        "        return once.touch() or x - 7\n"
        "    return 2 * x\n"
        "class Relapsing(Adapter):\n    name = 'relapsing'\n    ops = {'double': double}\n",
    )
    project.cases(12)
    assert project.invoke("run", "cases", "-b", "relapsing.py").exit_code == 1
    assert (project.deviations(), incidents(project)) == ({}, [("repeat/flaky", True)])


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("assert starts != 1", "a new worker failed to start"),
        ("Faulty.version = lambda self: str(starts)", "its version changed from 0 to 1"),
    ],
)
def test_a_worker_that_starts_otherwise_than_the_first_is_reported(project, code, words):
    project.write(
        "changing.py",
        f"import runpy, os\nFaulty = runpy.run_path({project.adapter!r}, run_name=__name__)['Faulty']\n"
        "with open(os.environ['FAULTY_NOTES'] + '/count', 'a') as file:\n"
        "    starts = file.tell()\n    file.write('.')\n"
        f"{code}\n",
    )
    project.cases(2, {0: "abort"})
    assert shown_everywhere(project, project.invoke("run", "cases", "-b", "changing.py", "--mode", "eager"), words)


def test_a_glob_that_selects_nothing_is_named(project):
    project.cases(1)
    outcome = project.run("-k", "double/*", "-k", "dubble/*")
    assert outcome.exit_code == 0
    assert shown_everywhere(project, outcome, "no check matches -k dubble/*")


def test_doctor_sees_an_abort_at_exit_and_a_missing_device(project):
    adapter = (
        "from opconform.worker import Adapter\nclass A(Adapter):\n    name = 'a'\n    ops = {'neg': lambda x: -x}\n"
    )
    project.write("a.py", f"import atexit, os\natexit.register(os.abort)\n{adapter}")
    outcome = project.invoke("doctor", "-b", "a.py")
    assert (outcome.exit_code, "SIGABRT" in outcome.output) == (1, True)
    project.write("a.py", adapter)
    project.write("opconform.toml", '[backends.a]\nadapter = "a.py"\ndevices = ["cpu", "npu"]\n')
    assert project.invoke("doctor", "-b", "a").exit_code == 3


def test_accuracy_says_why_a_sweep_failed(project):
    project.write(
        "a.py",
        "import os, numpy\nfrom opconform.worker import Adapter\nclass A(Adapter):\n    name = 'a'\n"
        "    ops = {'tanh': lambda x: numpy.tanh(x) if x.itemsize == 4 else os.abort()}\n",
    )
    outcome = project.invoke("accuracy", "tanh", "-b", "a.py", "--dtype=float32", "--dtype=float64", "--samples=100")
    assert (outcome.exit_code, "SIGABRT" in outcome.output) == (0, True)
