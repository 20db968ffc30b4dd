import ml_dtypes
import numpy as np
import pytest

from opconform import dtypes
from opconform.dtypes import float_format, integer_range, numpy_dtype
from opconform.suite.spellings import read_dtype
from opconform.worker.dtype_table import DTYPES


@pytest.mark.parametrize("name", [name for name, row in DTYPES.items() if row.precision])
def test_a_float_is_what_ml_dtypes_says(name):
    info, form = ml_dtypes.finfo(numpy_dtype(name)), float_format(name)
    assert (form.precision, form.largest) == (info.nmant + 1, float(info.max))
    assert (form.smallest_normal, form.smallest_subnormal) == (float(info.tiny), float(info.smallest_subnormal))
    part = numpy_dtype(dtypes.component(name))
    highest = np.array(DTYPES[name].highest_pattern, f"u{part.itemsize}").view(part)
    assert float(highest) == (np.inf if DTYPES[name].beyond == "infinity" else form.largest)


@pytest.mark.parametrize("name", [name for name, row in DTYPES.items() if "int" in row.kind])
def test_an_integer_is_what_ml_dtypes_says(name):
    info = ml_dtypes.iinfo(numpy_dtype(name))
    assert (*integer_range(name), DTYPES[name].bits) == (info.min, info.max, info.bits)


def test_no_number_and_no_spelling_stands_for_two_dtypes():
    rows = DTYPES.values()
    assert len({row.onnx for row in rows}) == len(rows)
    assert len({row.torch or row.name for row in rows}) == len(rows)
    assert all(read_dtype(word) == row.name for row in rows for word in (row.name, *row.aliases.split()))


def test_the_groups_that_ops_are_defined_for_stay_as_they_were_released():
    assert " ".join(dtypes.ALL) == (
        "float16 bfloat16 float32 float64 complex64 complex128 int8 int16 int32 int64 uint8 uint16 uint32 uint64 bool "
        "float8_e4m3fn float8_e5m2"
    )
