"""`pytest examples/triton` checks the kernels on CUDA, or in Triton's interpreter where there is none."""

import importlib.util
import os
from pathlib import Path

import pytest

import opconform

DEVICE = "cpu" if os.environ.get("TRITON_INTERPRET") == "1" else "cuda"
KERNELS = Path(__file__).with_name("kernels.py")
CASES = Path(__file__).with_name("add_rms_norm.yaml")
DTYPES = ["float32", "float16", "bfloat16"]


def imported(path):
    spec = importlib.util.spec_from_file_location(path.stem, path)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


kernels = imported(KERNELS)


@pytest.mark.parametrize("dtype", DTYPES)
def test_softmax(dtype):
    opconform.check(kernels.softmax, like="softmax", dtypes=dtype, backend="torch", device=DEVICE)


@pytest.mark.parametrize("dtype", DTYPES)
def test_add_rms_norm(dtype):
    opconform.check(kernels.add_rms_norm, cases=CASES, dtypes=dtype, backend="torch", device=DEVICE)


@pytest.mark.parametrize(
    ("kernel", "meaning", "right", "wrong"),
    [
        pytest.param("softmax", {"like": "softmax"}, 'other=-float("inf")', "other=0.0", id="padding-counts"),
        pytest.param("add_rms_norm", {"cases": CASES}, " + eps)", ")", id="no-eps"),
    ],
)
def test_a_planted_fault_is_caught(kernel, meaning, right, wrong, tmp_path):
    faulty = tmp_path / "faulty.py"
    faulty.write_text(KERNELS.read_text().replace(right, wrong))
    function = getattr(imported(faulty), kernel)
    with pytest.raises(AssertionError, match=r"FAIL .*/float32/forward .*\(wrong") as caught:
        opconform.check(function, **meaning, dtypes="float32", backend="torch", device=DEVICE)
    print(caught.value)
