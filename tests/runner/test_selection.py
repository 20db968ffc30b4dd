"""`--dtype`, `--check` and `--exclude`, and what must not be concluded about the checks that they leave out."""

import itertools
from dataclasses import replace
from fnmatch import fnmatchcase

import pytest

from opconform.errors import InputError
from opconform.filtering import Filter
from opconform.results.merge import merge
from opconform.results.store import ResultsWriter

CASES = """\
op: tanh
cases:
  - {name: a, dtypes: [float32, bfloat16], checks: [forward, grad], inputs: {x: [0.5, -1]}}
  - {name: float32, dtypes: [float16], inputs: {x: [0.5, -1]}}
"""
FLAGS = ("--dtype", "FP32, torch.bfloat16", "--check", "Forward", "--exclude", "*/bfloat16/*")
ONE = "tanh/a/float32/forward"


@pytest.fixture(autouse=True)
def cases(project):
    project.write("cases/tanh.yaml", CASES)


def test_every_command_selects_the_same(project):
    assert project.invoke("list", "cases", *FLAGS).output.split() == [ONE]
    assert "checks evaluated: 1," in project.invoke("lint", "cases", *FLAGS).output
    assert "checks: 1," in project.invoke("export", "cases", *FLAGS, "--out", "corpus").output
    assert project.invoke("run", "cases", "-b", "numpy", *FLAGS).exit_code == 0
    results = project.results()
    assert [record.id for record in results.records] == [ONE]
    flags = {"--dtype": ("bfloat16", "float32"), "--check": ("forward",), "--exclude": ("*/bfloat16/*",)}
    assert results.runs[0].header.selection.flags() == flags
    assert "without <code>*/bfloat16/*</code>" in (project.root / "reports/out/report.html").read_text()


def test_judging_records_what_both_selections_have_in_common(project):
    project.invoke("export", "cases", "--dtype", "float32,float16", "--exclude", "*/grad", "--out", "corpus")
    project.invoke("judge", "corpus", "cases", "--dtype", "float32,bfloat16")
    results, everything = project.results(), project.invoke("list", "cases").output.split()
    assert [record.id for record in results.records] == [ONE]
    assert list(filter(results.runs[0].header.selection.admits, everything)) == [ONE]


@pytest.mark.parametrize(
    ("flag", "value", "words"),
    [
        ("--dtype", "flaot32", "did you mean 'float32'"),
        ("--dtype", "float", "say float32 or float64"),
        ("--dtype", "", "unknown dtype"),
        ("--check", "foward", "did you mean 'forward'"),
    ],
)
def test_a_slip_is_refused(project, flag, value, words):
    outcome = project.invoke("run", "cases", flag, value)
    assert (outcome.exit_code, words in outcome.output) == (2, True)


def test_a_flag_that_changes_nothing_is_named(project):
    outcome = project.invoke("run", "cases", "-b", "numpy", "--dtype", "float32,int8", "--exclude", "tanh")
    assert "no check matches --dtype int8 or --exclude tanh" in outcome.output


@pytest.mark.parametrize("flag", [("--dtype", "float32"), ("--check", "forward"), ("--exclude", "*/grad")])
def test_an_entry_that_was_left_out_is_not_stale_and_is_kept(project, flag):
    entry = "  - {{pattern: '{}', status: unsupported, reason: Known.}}\n"
    kept, gone = "tanh/*/bfloat16/grad", "tanh/gone/float32/forward"
    known = project.write("known.yaml", "entries:\n" + entry.format(kept) + entry.format(gone))
    project.invoke("run", "cases", "-b", "numpy", *flag, "--baseline", "known.yaml")
    [stale] = [it.message for it in project.results().runs[0].footer.notices if it.topic == "stale"]
    assert gone in stale
    assert project.invoke("baseline", "update", "reports/out", "--baseline", "known.yaml").exit_code == 0
    assert (kept in known.read_text(), gone in known.read_text()) == (True, False)


def test_other_selections_neither_resume_nor_fill_in_for_a_shard_and_diff_says_why(project):
    for shard, check in (("1/2", "forward"), ("2/2", "grad")):
        project.invoke("run", "cases", "-b", "numpy", "--shard", shard, "--check", check, "--out", check)
    assert len(merge([project.results("forward"), project.results("grad")]).missing_shards) == 2
    assert "the other run did not select it" in project.invoke("diff", "forward", "grad").output
    header = project.results("grad").runs[0].header
    other = replace(header, selection=replace(header.selection, exclude=("tanh/a/*",)))
    with pytest.raises(InputError, match="another selection"):
        ResultsWriter.resume(project.root / "grad/results.jsonl", other, lambda record, header: record)


def test_a_filter_never_claims_to_cover_a_glob_with_an_id_that_it_leaves_out():
    words = ("tanh", "tan"), ("a", "float32", "grad"), ("float32", "int8"), ("grad", "gradgrad")
    ids = ["/".join(parts) for parts in itertools.product(*words)]
    pieces = ("*", "tanh", "tan?", "[t]an", "float32", "grad", "*grad")
    globs = {"/".join(parts) for count in (1, 2, 3, 4) for parts in itertools.product(pieces, repeat=count)}
    matches = {glob: found for glob in globs if (found := [it for it in ids if fnmatchcase(it, glob)])}
    unwanted = ("tan/*", "*/gradgrad", "*/int8/*", "tanh/a/int8/grad", "ta[n]/*")
    for wanted in (Filter(dtypes=("float32",)), Filter(checks=("grad",)), *(Filter(exclude=(it,)) for it in unwanted)):
        covered = list(filter(wanted.covers, matches))
        assert covered
        assert all(wanted.admits(check) for glob in covered for check in matches[glob]), wanted


def test_against_takes_a_class_in_a_file(project):
    classes = "".join(
        f"class {name}(Adapter):\n    name = '{name.lower()}'\n    ops = {{'tanh': np.{function}}}\n"
        for name, function in (("Gold", "tanh"), ("Mine", "sin"))
    )
    project.write("some/both.py", f"import numpy as np\nfrom opconform.worker import Adapter\n{classes}")
    for against in ("some/both.py:Gold", "some/both.py:Gold/eager"):
        outcome = project.invoke("run", "cases", "-b", "some/both.py:Mine", "--against", against, "-k", ONE)
        assert outcome.exit_code == 1
        assert project.results().runs[0].header.selection.against == "gold/eager/cpu"
        assert [(it.backend, it.status.value) for it in project.results().records] == [("mine", "fail")]
    assert "no adapter file none.py" in project.invoke("run", "cases", "-b", "numpy", "--against", "none.py").output
