import numpy as np
import pytest
from click.testing import CliRunner

from opconform import shipped
from opconform.cli import main
from opconform.suite import load
from opconform.suite.check import Tier
from opconform.suite.load import case_files, corpus_hash, load_checks, load_file


def document(op, *names, more=""):
    return f"op: {op}\ncases:\n" + "".join(f"  - {{name: {name}, inputs: {{x: [1, 2]}}{more}}}\n" for name in names)


def cases(checks):
    return [f"{check.op}/{check.case}" for check in checks]


def test_folders_are_searched_once_and_hidden_files_left_out(write, tmp_path):
    found = [write("", name) for name in ("a b/größe.yml", "b.YAML", "c.yaml")]
    for name in ("._c.yaml", ".github/ci.yml", "notes.txt"):
        write("", name)
    (tmp_path / "a b" / "loop").symlink_to(tmp_path)
    assert case_files([tmp_path, found[0]]) == found


def test_a_path_with_no_cases_is_refused(write, tmp_path, refusal):
    assert "no such file" in refusal(case_files, [tmp_path / "absent"]).cause
    assert "no .yaml" in refusal(case_files, [tmp_path]).cause
    assert "no cases" in refusal(load_file, write("# nothing\n")).cause
    assert "no cases" in refusal(load_file, write("op: tanh\n")).cause
    assert "a mapping" in refusal(load_file, write("- op: tanh\n")).cause


def test_checks_are_grouped_by_op_and_selected(write, tmp_path):
    write(document("tanh", "z", "y") + "---\n" + document("exp", "x", more=", tier: smoke") + "---\n", "a.yaml")
    write(document("tanh", "w", more=", tier: full"), "b.yaml")
    assert cases(load_checks([tmp_path])) == ["exp/x", "tanh/z", "tanh/y"]
    assert cases(load_checks([tmp_path], tier=Tier.SMOKE)) == ["exp/x"]
    assert cases(load_checks([tmp_path], tier=Tier.FULL, globs=["t*/w*", "*/x/*"])) == ["exp/x", "tanh/w"]


def test_a_duplicate_names_both_places_even_when_not_selected(write, tmp_path, refusal):
    first, second = write(document("tanh", "a"), "1.yaml"), write(document("tanh", "b", "a"), "2.yaml")
    error = refusal(load_checks, [tmp_path], globs=["exp/*"])
    assert (error.where.path, error.where.line) == (second, 4)
    assert f"{first}:3" in error.cause


def test_a_case_may_not_take_the_id_of_a_probe(write, refusal):
    probe = next(check for check in load_file(write("op: tanh\nprobes: [dense]")) if check.dtype == "float32")
    assert "duplicate" in refusal(load_file, write(document("tanh", probe.case) + "probes: [dense]")).cause


@pytest.mark.parametrize(("written", "name"), [("1e3", "1e3"), ("007", "007"), ("gro\u0308ße-3×3", "größe-3×3")])
def test_a_name_is_kept_as_typed(write, written, name):
    assert load_file(write(document("tanh", written)))[0].case == name


@pytest.mark.parametrize("name", ["two words", "a/b", "'..'", "''", "a*", "x" * 200])
def test_a_name_must_suit_an_id(write, refusal, name):
    assert "a name" in refusal(load_file, write(document("tanh", name))).cause


def test_anchors_may_have_a_key_of_their_own(write):
    text = "x-common: &common {inputs: {x: 1}, dtypes: half}\nformat: 1\nop: tanh\ncases: {<<: *common, name: a}"
    assert [check.id for check in load_file(write(text))] == ["tanh/a/float16/forward"]


def test_a_later_format_is_named_before_its_new_keys(write, refusal):
    assert refusal(load_file, write("novelty: 1\nformat: 2\n")).hint == "upgrade opconform"


def test_the_number_of_checks_is_limited(write, tmp_path, refusal, monkeypatch):
    monkeypatch.setattr(load, "MAX_CHECKS", 3)
    write(document("tanh", "a", "b"), "1.yaml")
    write(document("tanh", "c", "d"), "2.yaml")
    assert "limit of 3" in refusal(load_checks, [tmp_path]).cause


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("sizes: {n: 1000000000000}", "beyond the limit"),
        ("sizes: {n: -1}", "cannot be -1"),
        ("vary: {n: [1, 100000], rows: [100000]}", "beyond the limit"),
        (f"vary: {{n: {list(range(100))}}}", "1 to 16 values"),
        ("vary: {n: [many]}", "not sizes"),
        ("vary: {keepdims: [true, maybe]}", "valid boolean"),
        ("inputs: {x: {shape: [1000000, n]}}", "beyond the limit"),
        ("attrs: {axsi: 0}", "did you mean 'axis'?"),
    ],
)
def test_a_probe_entry_has_types_and_limits_too(write, refusal, entry, words):
    error = refusal(load_file, write(f"op: sum\nprobes:\n  - {{use: all, {entry}}}\n"))
    assert words in str(error)
    assert error.where.line == 3


def test_shipped_files_that_cannot_match_are_not_read(write, tmp_path, monkeypatch, refusal):
    monkeypatch.setattr(shipped, "CASES", tmp_path.resolve())
    write(document("tanh", "a"), "unary/tanh.yaml")
    write("[broken", "unary/exp.yaml")
    assert set(cases(load_checks(globs=["tanh/a/*", "ta*", "expm1/*"]))) == {"tanh/a"}  # forward, and its jvp
    for glob in ("*/a/*", "e*", "exp/a/*", "[e]xp/*"):
        assert "invalid YAML" in refusal(load_checks, globs=[glob]).cause


def test_the_hash_follows_content_and_not_place_or_line_endings(write):
    text = "op: tanh\ncases: [{name: a, inputs: {x: {file: x.npy}}}]\n"
    one, other = write(text, "one/a.yaml"), write(text.replace("\n", "\r\n").encode("utf-16"), "other/b.yml")
    for path in (one, other):
        np.save(path.parent / "x.npy", [1.0])
    before = corpus_hash([one])
    assert corpus_hash([other.parent]) == before
    np.save(other.parent / "x.npy", [2.0])
    write(text.replace("name: a", "name: b"), "one/a.yaml")
    assert len({before, corpus_hash([one]), corpus_hash([other])}) == 3


def test_list_prints_ids_or_ops_and_shards_share_them_out(write):
    path = write(document("tanh", *"abcdef") + "---\n" + document("exp", "a"))

    def listed(*arguments):
        return CliRunner().invoke(main, ["list", str(path), *arguments], catch_exceptions=False).stdout.split()

    assert listed("-k", "*/a/*") == ["exp/a/float32/forward", "tanh/a/float32/forward"]
    assert listed("--ops") == ["exp", "tanh"]
    assert sorted(listed("--shard", "1/2") + listed("--shard", "2/2")) == listed()
    assert CliRunner().invoke(main, ["list", str(path), "--shard", "0/2"]).exit_code == 2
