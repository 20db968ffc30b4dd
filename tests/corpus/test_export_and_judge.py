import hashlib
import shutil

import numpy as np
import pytest

from opconform.corpus import tensor_proto
from opconform.dtypes import narrow
from opconform.results.store import read_results
from opconform.verdict import question, trial
from opconform.worker.tensor import Tensor

TABLE, BAD_AXIS = "tanh/table/float32/forward", "sum/bad-axis/float32/forward"
WRITERS = {
    "npy": lambda path, tensor: np.save(path, tensor.data),
    "bin": lambda path, tensor: path.write_bytes(tensor.data.tobytes()),
    "pb": lambda path, tensor: path.write_bytes(tensor_proto.encode(tensor)),
}


@pytest.fixture
def answer(corpus, calls, tmp_path):
    """Play a perfect device, from the public files alone."""

    def answer(suffix="npy"):
        for call in (call for listed in calls.values() for call in listed):
            folder = tmp_path / "outputs" / call["folder"]
            folder.mkdir(parents=True, exist_ok=True)
            if call["raises"]:
                (folder / "error.txt").write_text("no such axis")
            for position, form in enumerate(call["outputs"]):
                expected = np.load(corpus / call["folder"] / f"expected_{position}.npy")
                WRITERS[suffix](folder / f"output_{position}.{suffix}", Tensor.of(narrow(expected, form["dtype"])))
        return tmp_path / "outputs"

    return answer


def outcome(record):
    return record.status.value, record.kind and record.kind.value


def test_the_public_files_hold_the_inputs_and_the_true_answers(corpus, calls):
    [call] = calls["tanh/table/bfloat16/forward"]
    folder = corpus / call["folder"]
    bits = np.load(folder / "input_0.npy")
    assert (bits.dtype, bits[0].tolist()) == (np.uint16, [0x3F00, 0xBF80, 0x4000])
    np.testing.assert_allclose(np.load(folder / "expected_0.npy")[0], np.tanh([0.5, -1, 2]), rtol=1e-15)
    assert 2.0**-10 < np.load(folder / "allowance_0.npy")[0, 0] < 2.0**-4
    assert call["inputs"] == [{"name": "x", "dtype": "bfloat16", "shape": [2, 3]}]
    [call] = calls["twice/größe/float32/forward"]
    assert (call["attrs"], np.load(corpus / call["folder"] / "allowance_0.npy")) == ({"cap": "Infinity"}, 0.25)


@pytest.mark.parametrize("suffix", WRITERS)
def test_right_outputs_pass_in_every_format(answer, judge, calls, suffix, tmp_path):
    code, records = judge(answer(suffix))
    assert {name: record.status.value for name, record in records.items()} == dict.fromkeys(calls, "pass")
    assert code == 0
    assert (tmp_path / "report" / "report.html").is_file()


def test_verdicts_are_those_of_a_run(cli, cases, corpus, calls, judge, tmp_path):
    source = "lambda x: (np.tanh(x.astype(float)) * 1.001).astype(x.dtype)"
    adapter = tmp_path / "skewed.py"
    adapter.write_text(
        "import numpy as np\nfrom opconform.worker import Adapter\n"
        f"class Skewed(Adapter):\n    name = 'skewed'\n    ops = {{'tanh': {source}}}\n"
    )
    assert cli("run", cases, "-b", adapter, "-k", TABLE, "--out", tmp_path / "run").exit_code == 1
    [ran] = read_results(tmp_path / "run").records
    folder = tmp_path / "outputs" / calls[TABLE][0]["folder"]
    folder.mkdir(parents=True)
    np.save(folder / "output_0.npy", eval(source)(np.load(corpus / calls[TABLE][0]["folder"] / "input_0.npy")))
    code, records = judge(tmp_path / "outputs", "-k", TABLE, "--target", "skewed/eager/cpu")
    compared = ("target", "family", "status", "kind", "grade", "error", "ulp", "bad", "worst", "digest")
    assert [getattr(records[TABLE], name) for name in compared] == [getattr(ran, name) for name in compared]
    assert (code, outcome(ran)) == (1, ("fail", "wrong"))


@pytest.mark.parametrize("of_nan", [np.nan, 0])
def test_every_convention_is_frozen(answer, judge, calls, of_nan):
    outputs = answer()
    np.save(outputs / calls["relu/nan/float32/forward"][0]["folder"] / "output_0.npy", np.float32([of_nan, 1, 0]))
    assert judge(outputs, "-k", "relu/*")[0] == 0


def test_any_profile_can_be_judged(answer, judge, calls):
    outputs = answer()
    path = outputs / calls[TABLE][0]["folder"] / "output_0.npy"
    np.save(path, np.load(path) + np.float32([[1.5e-6, 0, 0], [0, 0, -0.0]]))
    assert outcome(judge(outputs, "-k", TABLE)[1][TABLE]) == ("fail", "inaccurate")
    assert judge(outputs, "-k", TABLE, "--profile", "relaxed")[0] == 0


def test_nothing_is_worked_out_again(answer, judge, cases, monkeypatch):
    cases.unlink()
    monkeypatch.setattr(trial, "candidates_for", lambda *_: pytest.fail("the reference was asked"))
    assert judge(answer())[0] == 0


def test_a_release_that_would_make_other_calls_refuses(answer, cli, corpus, monkeypatch, tmp_path):
    monkeypatch.setattr(question.draws, "seed_from", lambda *_: 1)
    result = cli("judge", corpus, answer(), "--out", tmp_path / "report")
    assert (result.exit_code, "cannot judge tanh/slopes" in result.output) == (2, True)


def test_a_missing_output_is_an_error_even_where_a_refusal_is_due(judge, tmp_path):
    (tmp_path / "empty").mkdir()
    code, records = judge(tmp_path / "empty")
    assert (code, {record.status.value for record in records.values()}) == (1, {"error"})
    assert "output_0 was not brought back" in records[BAD_AXIS].message


@pytest.mark.parametrize(
    ("check", "name", "content", "expected"),
    [
        (TABLE, "output_0.npy", np.zeros(6, np.float32), ("fail", "shape")),
        (TABLE, "output_0.npy", np.zeros((2, 3)), ("fail", "dtype")),
        (TABLE, "output_1.npy", np.zeros(1), ("fail", "shape")),
        (TABLE, "output_0.npy", np.array([{}]), ("error", None)),
        (TABLE, "output_0.bin", bytes(23), ("error", None)),
        (TABLE, "output_0.bin", bytes(24), ("error", None)),  # beside a .npy that differs
        (TABLE, "output_0.pb", b"\xff\xff", ("error", None)),
        (BAD_AXIS, "output_0.bin", bytes(4), ("fail", "accepted")),
        (BAD_AXIS, "output_0.npy", b"garbage", ("error", None)),
    ],
)
def test_a_bad_output_fails_only_its_own_check(answer, judge, calls, check, name, content, expected):
    outputs = answer()
    path = outputs / calls[check][0]["folder"] / name
    path.write_bytes(content) if isinstance(content, bytes) else np.save(path, content)
    code, records = judge(outputs)
    assert {name: outcome(record) for name, record in records.items() if record.status.failed} == {check: expected}
    assert code == 1


def test_declining_is_not_passing(judge, tmp_path):
    (tmp_path / "outputs").mkdir()
    (tmp_path / "outputs" / "unsupported.txt").write_text("not yet")
    code, records = judge(tmp_path / "outputs")
    assert (code, {(record.status.value, record.message) for record in records.values()}) == (
        3,
        {("unsupported", "not yet")},
    )


def test_a_baseline_excuses_a_known_failure(answer, cli, judge, tmp_path):
    outputs, baseline = answer(), tmp_path / "known.yaml"
    shutil.rmtree(outputs / TABLE)
    assert judge(outputs)[0] == 1
    assert cli("baseline", "update", tmp_path / "report", "--baseline", baseline).exit_code == 0
    assert judge(outputs, "--baseline", baseline)[0] == 0


def test_a_narrowed_judgement_of_a_narrowed_corpus_speaks_only_for_its_own_checks(cli, cases, tmp_path):
    baseline, report = tmp_path / "known.yaml", tmp_path / "report"
    baseline.write_text("entries: [{pattern: tanh/slopes/float64/grad, status: fail, reason: Not exported.}]")
    assert cli("export", cases, "-k", "tanh/table/*", "--out", tmp_path / "part").exit_code == 0
    assert cli("judge", tmp_path / "part", tmp_path, "-k", "tanh/*", "--out", report).exit_code == 1
    assert "stale" not in cli("report", report, "--baseline", baseline, "--out", tmp_path / "again").output
    baseline.write_text(baseline.read_text().replace("status", "targets: external/offline/device, status"))
    assert cli("baseline", "update", report, "--baseline", baseline).exit_code == 0
    assert "Not exported." in baseline.read_text()


@pytest.mark.parametrize(
    "name", ["manifest.json", f"{TABLE}/trial.bin", f"{TABLE}/program_0/test_data_set_0/allowance_0.npy"]
)
@pytest.mark.parametrize("tampering", ["changed", "lost"])
def test_a_tampered_corpus_is_refused(answer, cli, corpus, tmp_path, name, tampering):
    outputs, path = answer(), corpus / name
    path.write_bytes(path.read_bytes()[:-1] + b"\x7f") if tampering == "changed" else path.unlink()
    result = cli("judge", corpus, outputs, "--out", tmp_path / "report")
    assert (result.exit_code, name in result.output, (tmp_path / "report").exists()) == (2, True, False)


def test_the_digest_pins_a_corpus_and_an_export_repeats(answer, cli, cases, corpus, judge, tmp_path):
    digest = hashlib.sha256((corpus / "SHA256SUMS").read_bytes()).hexdigest()
    assert digest in cli("export", cases, "--out", tmp_path / "again").output
    assert judge(answer(), "--digest", digest)[0] == 0
    assert cli("export", cases, "-k", "sum/*", "--out", tmp_path / "other").exit_code == 0
    assert cli("judge", tmp_path / "other", answer(), "--digest", digest, "--out", tmp_path / "report").exit_code == 2


def test_export_overwrites_nothing_and_leaves_no_half(cli, cases, corpus, tmp_path):
    assert cli("export", cases, "--out", corpus).exit_code == 2
    assert (corpus / "manifest.json").is_file()
    cases.write_text(cases.read_text(encoding="utf-8").replace(", raises: true", ""), encoding="utf-8")
    assert cli("export", cases, "--out", tmp_path / "half").exit_code == 2
    assert not any((tmp_path / "half").iterdir())


def test_nothing_to_export_or_no_onnx_exits_with_3(cli, cases, tmp_path):
    assert cli("export", cases, "-k", "nothing/*", "--out", tmp_path / "a").exit_code == 3
    assert cli("export", cases, "--onnx-python", tmp_path / "absent" / "python", "--out", tmp_path / "b").exit_code == 3


@pytest.mark.parametrize("note", ["error.txt", "unsupported.txt", "../error.txt"])
def test_a_note_beside_yesterdays_output_is_an_error(answer, judge, calls, note):
    outputs = answer()
    (outputs / calls[TABLE][0]["folder"] / note).write_text("the simulator fell over")
    code, records = judge(outputs)
    assert (code, records[TABLE].status) == (1, "error")
    assert "the simulator fell over" in records[TABLE].message


def test_a_refusal_counts_only_beside_a_valid_call_that_ran(answer, judge, calls):
    outputs = answer()
    valid = outputs / calls["sum/rows/float32/forward"][0]["folder"]
    assert judge(outputs, "-k", BAD_AXIS)[1][BAD_AXIS].status == "pass"
    (valid / "output_0.npy").unlink()
    assert judge(outputs, "-k", BAD_AXIS)[1][BAD_AXIS].status == "survived"
    (valid / "error.txt").write_text("no licence")
    assert judge(outputs, "-k", BAD_AXIS)[1][BAD_AXIS].status == "error"
