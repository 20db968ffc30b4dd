"""Reading an ONNX file and its inputs, which needs no backend."""

import contextlib
from pathlib import Path

import numpy as np
import pytest

from opconform.errors import InputError
from opconform.model.inputs import generate_inputs, read_inputs
from opconform.model.reading import read_model
from opconform.model.walking import Walk

onnx = pytest.importorskip("onnx")

IDS = np.ones((2, 6), "int64")


@pytest.fixture
def refusal(check_model):
    return lambda path, *words: check_model(path, "-b", "onnxruntime", *words, exits=2)[0]


def test_generated_tokens_are_in_range_and_masks_have_both_values(onnx_file):
    inputs = generate_inputs(read_model(onnx_file()), {"batch": 8, "length": 64}, 0)
    assert set(inputs["input_ids"].ravel()) == set(range(50))
    assert set(inputs["attention_mask"].ravel()) == {0, 1}
    assert inputs["attention_mask"][:, 0].all()


def test_given_inputs_are_converted_where_nothing_is_lost(onnx_file, tmp_path):
    np.savez_compressed(tmp_path / "in.npz", attention_mask=IDS.astype(bool), input_ids=(7 * IDS).astype(">i4"))
    inputs = read_inputs(read_model(onnx_file()), tmp_path / "in.npz", {})
    assert [(it.dtype, it.sum()) for it in inputs.values()] == [("int64", 84), ("int64", 12)]


@pytest.mark.parametrize(
    ("arrays", "cause"),
    [
        ({"input_ids": IDS}, "the input 'attention_mask' is missing"),
        ({"input_id": IDS, "attention_mask": IDS}, "no input 'input_id'"),
        (
            {"input_ids": IDS, "attention_mask": IDS[:1]},
            "has the shape [1, 6], and the model takes [batch=2, length=6]",
        ),
        ({"input_ids": IDS / 2, "attention_mask": IDS}, "values that the model's int64 cannot hold"),
        ({"input_ids": IDS.astype(str), "attention_mask": IDS}, "and the model takes int64"),
        ({"input_ids": IDS.astype(object), "attention_mask": IDS}, "pickles are never read"),
    ],
)
def test_inputs_that_do_not_fit(onnx_file, refusal, arrays, cause):
    np.savez("in.npz", **arrays)
    said = refusal(onnx_file(), "--inputs", "in.npz")
    assert "in.npz: " in said
    assert cause in said


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((), "give --inputs, or --size batch=2 --size length=12"),
        (("--size", "bacth=2"), "no size 'bacth'"),
        (("--size", "batch"), "is not NAME=N"),
        (("--size", "batch=100000", "--size", "length=100000"), "beyond the limit"),
        (("--inputs", "absent.npz"), "absent.npz"),
    ],
)
def test_sizes_and_inputs_that_are_missing(onnx_file, refusal, words, cause):
    assert cause in refusal(onnx_file(), *words)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: b"", "damaged, or is no model"),
        (lambda content: content[:-500], "the file is cut off"),
        (lambda content: b"<!DOCTYPE html><html>Not found</html>", "damaged, or is no model"),
        (lambda content: b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (lambda content: b"PK\x03\x04" + content, "damaged, or is no model"),
        (lambda content: content.replace(b"w_table", b"w_tablf", 1), "reads 'w_tablf', which is no input"),
    ],
)
def test_damaged_files(onnx_file, refusal, spoil, cause):
    path = onnx_file()
    path.write_bytes(spoil(path.read_bytes()))
    assert f"{path}: " in (said := refusal(path))
    assert cause in said


def test_an_old_opset_is_read_with_its_own_meanings(onnx_file, check_model):
    text = """g (float[1, 2, 3, 4] x) => (float[1, 2, 8, 2] y, int64[1, 2, 8, 2] at) <float[4] by = {1, 1, 2, 1.5}> {
        a = Clip<min = -0.5>(x)
        b = Pad<pads = [0, 0, 1, 0, 0, 0, 0, 2], value = 3.0>(a)
        c = Slice<starts = [1], ends = [-1], axes = [3]>(b)
        d = Upsample<mode = "linear">(c, by)
        y, at = TopK<k = 2>(d)
    }"""
    assert "5 of 5" in check_model(onnx_file(text, opset=9), "-b", "onnxruntime")[0]


def test_a_changed_byte_gives_a_model_or_a_clear_error(onnx_file):
    path = onnx_file(
        "g (float[2, 3] x, float[3, 3] w_a) => (float[2, 3] y) { a = Gemm<alpha = 2.0>(x, w_a)  y = Elu(a) }"
    )
    content, walked = path.read_bytes(), 0
    for at, change in enumerate(np.random.default_rng(0).integers(1, 256, len(content))):
        path.unlink()
        path.write_bytes(content[:at] + bytes([content[at] ^ change]) + content[at + 1 :])
        with contextlib.suppress(InputError):
            model = read_model(path)
            walked += bool(list(Walk(model, lambda visit: None).visits(generate_inputs(model, {}, 0))))
    assert 0 < walked < len(content)


@pytest.mark.parametrize(
    ("location", "cause"),
    [
        ("../secret", "outside the model's folder"),
        ("{folder}/secret", "outside the model's folder"),
        ("link", "outside the model's folder"),
        ("absent", "there is no such file"),
        ("short", "are cut off"),
    ],
)
def test_external_data_must_be_whole_and_beside_the_model(onnx_file, refusal, tmp_path, location, cause):
    model = onnx.load(onnx_file())
    (tmp_path / "secret").write_bytes(bytes(10**5))
    Path("inner").mkdir()
    Path("inner/link").symlink_to(tmp_path / "secret")
    Path("inner/short").write_bytes(bytes(3))
    table = model.graph.initializer[-1]
    table.ClearField("raw_data")
    table.data_location = onnx.TensorProto.EXTERNAL
    table.external_data.add(key="location", value=location.format(folder=tmp_path))
    Path("inner/net.onnx").write_bytes(model.SerializeToString())
    assert cause in refusal("inner/net.onnx")


@pytest.mark.usefixtures("without_hardmax")
def test_a_node_that_could_load_code_is_never_sent_even_from_a_subgraph(onnx_file):
    text = """g (bool c, float[3] x) => (float[3] y) {
      [plain] a = Hardmax(x)
      [foreign] b = mine.Python(a)
      [nested] y = If(c) <
        then_branch = t () => (float[3] r) { r = mine.Python(b) }, else_branch = e () => (float[3] r) { r = Neg(b) }
      >
    }"""
    model, sent = read_model(onnx_file(text)), []
    list(Walk(model, lambda visit: sent.append(visit.node.name)).visits(generate_inputs(model, {}, 0)))
    assert sent == ["plain"]


def test_nested_branches_give_what_the_runtime_gives(onnx_file):
    path = onnx_file("""g (bool p, bool q, float[3] x) => (float[3] y) {
      y = If(p) <
        then_branch = t () => (float[3] r) {
          a = Exp(x)  both = And(p, q)
          r = If(both) <
            then_branch = tt () => (float[3] s) { s = Add(a, x) },
            else_branch = te () => (float[3] s) { s = Constant<value = float[3] {7, 8, 9}>() }
          >
        },
        else_branch = e () => (float[3] r) { a = Neg(x)  r = Mul(a, x) }
      >
    }""")
    model, session = read_model(path), pytest.importorskip("onnxruntime").InferenceSession(path)
    for p, q in np.ndindex(2, 2):
        inputs = {"p": np.array(p, bool), "q": np.array(q, bool), "x": np.float32([1, 2, 3])}
        list((walk := Walk(model, lambda visit: None)).visits(inputs))
        np.testing.assert_allclose(walk.live["y"].array, session.run(None, inputs)[0], rtol=1e-6)


@pytest.mark.parametrize("body", ["y = mine.F(x)", "a = mine.F(x)  y = mine.F(a)"])
def test_a_function_that_calls_itself_is_refused(onnx_file, refusal, body):
    text = f'g (float[3] x) => (float[3] y) {{ y = mine.F(x) }} <domain: "mine"> F (x) => (y) {{ {body} }}'
    assert "damaged" in refusal(onnx_file(text))


def test_generated_lengths_are_those_of_the_sequences(onnx_file):
    path = onnx_file("g (int64[n] x_lengths, float[n, t, 4] x) => (float[n, t, 4] y) { y = Tanh(x) }")
    assert generate_inputs(read_model(path), {"n": 2, "t": 9}, 0)["x_lengths"].tolist() == [9, 9]
