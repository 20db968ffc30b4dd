import ml_dtypes
import numpy as np
import pytest

from opconform.suite import tensors
from opconform.suite.load import load_file


@pytest.fixture
def tensor(one_case):
    def tensor(text, dtype="float32"):
        [check] = one_case("mine", f"dtypes: {dtype}", f"inputs: {{x: {text}}}", against=True)
        array = check.build()[0].inputs["x"]
        assert isinstance(array, np.ndarray)
        return array

    return tensor


@pytest.mark.parametrize(
    ("text", "dtype", "values"),
    [
        ("2.5", "float32", 2.5),
        ("[[1, 2], [3, 4]]", "float16", [[1, 2], [3, 4]]),
        ("[1,2,3, 4,5,6]", "float32", [1, 2, 3, 4, 5, 6]),
        ("[1,2]", "float32", [1, 2]),
        ("[NaN, inf, -Infinity, .nan, -.inf]", "float32", [np.nan, np.inf, -np.inf, np.nan, -np.inf]),
        ("[-0, -0.0, 0]", "float32", [-0.0, -0.0, 0.0]),
        ("['1e-3', 1_000, −2, 0x1.8p1, 1.]", "float64", [1e-3, 1000, -2, 3, 1]),
        (
            "[0.3+0.2j, 1-2i, 1 + 2i, 3, (1+1j), -2.5e-1i]",
            "complex128",
            [0.3 + 0.2j, 1 - 2j, 1 + 2j, 3, 1 + 1j, complex(0, -0.25)],
        ),
        ("[18446744073709551615, 1e3]", "uint64", [2**64 - 1, 1000]),
        ("[9007199254740993, 1.0]", "int64", [2**53 + 1, 1]),
        ("[true, 0, 1]", "bool", [True, False, True]),
        ("[65519]", "float16", [65504]),
        ("{values: [1, 2, 3, 4], shape: [2, 2]}", "int8", [[1, 2], [3, 4]]),
        ("{values: [], shape: [0, 3]}", "float32", np.zeros((0, 3))),
        ("{tile: [1, 2, 3], shape: [2, 2]}", "float32", [[1, 2], [3, 1]]),
        ("{tile: 7, shape: 2}", "float32", [7, 7]),
        ("{linspace: [-1, 1], shape: 5}", "float32", [-1, -0.5, 0, 0.5, 1]),
        ("{linspace: [0, 5], shape: [2, 3]}", "int32", [[0, 1, 2], [3, 4, 5]]),
        ("{uniform: [3, 3], shape: []}", "int32", 3),
    ],
)
def test_values_are_read_bit_for_bit(tensor, text, dtype, values):
    got, wanted = tensor(text, dtype), np.array(values, dtype=dtype)
    assert (got.dtype, got.shape, got.tobytes()) == (wanted.dtype, wanted.shape, wanted.tobytes())


def test_bfloat16_is_rounded_once(tensor):
    assert float(tensor(repr(1 + 2.0**-8 + 2.0**-40), "bfloat16")) == 1 + 2.0**-7


@pytest.mark.parametrize(
    ("text", "dtype", "words"),
    [
        ("[[1, 2], [3]]", "float32", "ragged"),
        ("[[1, 2], 3]", "float32", "ragged"),
        ("[1, [2]]", "float32", "ragged"),
        ("[0,5, 1,25]", "float32", "decimal comma"),
        ("[[1,05]]", "float32", "decimal comma"),
        ("['0,5']", "float32", "decimal comma"),
        ("[1 2 3]", "float32", "commas between"),
        ("[one]", "float32", "not a number"),
        ("[1e999]", "float64", "too large"),
        ("[300]", "int8", "300 does not fit int8"),
        ("[-1]", "uint8", "does not fit"),
        ("[1.5]", "int32", "does not fit"),
        ("[.nan]", "int32", "does not fit"),
        ("[1e18]", "int64", "in full"),
        ("[65520]", "float16", "does not fit"),
        ("[.inf]", "float8_e4m3fn", "does not fit"),
        ("[.nan]", "float4_e2m1", "does not fit"),
        ("[8]", "float4_e2m1", "does not fit"),
        ("[0]", "float8_e8m0", "does not fit"),
        ("[8]", "int4", "does not fit"),
        ("[1+2j]", "float32", "complex dtype"),
        ("[true]", "float32", "does not fit"),
        ("[2]", "bool", "does not fit"),
        ("{uniform: [-1, 1], shape: 3}", "uint8", "does not fit"),
        ("{uniform: [1, -1], shape: 3}", "float32", "backwards"),
        ("{uniform: [0, .inf], shape: 3}", "float32", "finite"),
        ("{uniform: [0, 1]}", "float32", "needs a shape"),
        ("{uniform: [0], shape: 3}", "float32", "too short"),
        ("{unifrom: [0, 1], shape: 3}", "float32", "did you mean 'uniform'"),
        ("{normal: [0, -1], shape: 3}", "float32", "negative"),
        ("{tile: [1], values: [1], shape: 1}", "float32", "both"),
        ("{tile: [], shape: 1}", "float32", "no values"),
        ("{tile: [1], shape: 1, seed: 1}", "float32", "no effect"),
        ("{tile: [1], shape: [2.5]}", "float32", "whole number"),
        ("{tile: [1], shape: [-1]}", "float32", "greater than"),
        ("{tile: [1], shape: [100000, 100000]}", "float32", "beyond the limit"),
        ("{tile: [1], shape: [0, 100000000000000000000]}", "float32", "beyond the limit"),
        ("{values: [1, 2, 3], shape: [2, 2]}", "float32", "3 are given"),
        ("{values: [1], layout: stridd}", "float32", "did you mean 'strided'"),
        ("[" * 17 + "1" + "]" * 17, "float32", "rank"),
    ],
)
def test_what_could_be_misread_is_refused_at_load_time(one_case, refusal, text, dtype, words):
    error = refusal(one_case, "mine", f"dtypes: {dtype}", f"inputs: {{x: {text}}}", against=True)
    assert words in str(error)
    assert error.where.line == 5


def test_an_error_names_the_line_of_the_element(one_case, refusal):
    lines = ("dtypes: int8", "inputs:", "  x:", "    - [1, 2]", "    - [3, 400]")
    assert refusal(one_case, "mine", *lines, against=True).where.line == 8


def test_draws_are_those_of_the_frozen_stream(tensor):
    assert tensor("{uniform: [0, 1], shape: 2, seed: 0}", "float64").tolist() == [
        0.5488135039273248,
        0.7151893663724195,
    ]
    assert tensor("{normal: [0, 1], shape: 1, seed: 0}", "float64")[0] == round(1.764052345967664 * 2**24) / 2**24


def test_draws_suit_their_dtype(tensor):
    assert set(tensor("{uniform: [-2, 2], shape: 200}", "int8").tolist()) == {-2, -1, 0, 1, 2}
    assert set(tensor("{uniform: [0, 1], shape: 50}", "bool").tolist()) == {False, True}
    assert tensor("{normal: [0, 1000], shape: 50}", "int8").max() == 127
    assert tensor(f"{{uniform: [0, {2**64 - 1}], shape: 50}}", "uint64").max() > 2**63
    assert set(tensor(f"{{uniform: [{2**63 - 2}, {2**63 - 1}], shape: 50}}", "int64").tolist()) == {
        2**63 - 2,
        2**63 - 1,
    }
    parts = tensor("{uniform: [1, 2], shape: 50}", "complex64")
    assert parts.imag.min() >= 1
    assert (parts.real != parts.imag).all()


def test_nothing_is_generated_until_it_is_needed(one_case, monkeypatch):
    monkeypatch.setattr(tensors.draws, "unit", lambda *_: pytest.fail("generated"))
    assert len(one_case("mine", "inputs: {x: {uniform: [0, 1], shape: [4096, 4096]}}", against=True)) == 1


def test_a_file_is_converted_whatever_its_order(tensor, tmp_path):
    np.save(tmp_path / "my data.npy", np.asfortranarray([[1, 2], [3, 4]], dtype=">f8"))
    array = tensor("{file: my data.npy}", "int8")
    assert (array.dtype, array.tolist()) == (np.int8, [[1, 2], [3, 4]])


@pytest.mark.parametrize("view", [np.uint16, ml_dtypes.bfloat16])
def test_a_file_may_hold_raw_bits(tensor, tmp_path, view):
    np.save(tmp_path / "x.npy", np.array([1.5], ml_dtypes.bfloat16).view(view))
    assert tensor("{file: x.npy, dtype: bf16}").tolist() == [1.5]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("pickle.npy", "not numbers"),
        ("cut.npy", "cut off"),
        ("text.npy", "not a .npy file"),
        ("fraction.npy", "0.5 does not fit int8"),
        ("absent.npy", "there is no file"),
        ("../outside.npy", "outside"),
        ("link.npy", "outside"),
    ],
)
def test_a_bad_file_is_refused(write, refusal, tmp_path, name, words):
    case = write(f"op: mine\ncases: [{{name: a, dtypes: int8, inputs: {{x: {{file: {name}}}}}}}]", "in/case.yaml")
    np.save(case.parent / "pickle.npy", np.array([{}], dtype=object))
    np.save(case.parent / "fraction.npy", [0, 0.5, 1])
    np.save(tmp_path / "outside.npy", [1])
    write((tmp_path / "outside.npy").read_bytes()[:-1], "in/cut.npy")
    write("1 2 3", "in/text.npy")
    (case.parent / "link.npy").symlink_to(tmp_path / "outside.npy")
    assert words in refusal(load_file, case, against=True).cause
