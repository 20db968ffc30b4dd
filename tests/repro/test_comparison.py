"""A script's comparison, as a script holds it, against the engine's."""

import numpy as np
import pytest

from opconform.dtypes import is_exact, narrow
from opconform.repro import comparison
from opconform.repro.judgement import copied, terms_of
from opconform.results.records import Grade
from opconform.suite.load import load_checks
from opconform.verdict.compare import Comparison
from opconform.verdict.trial import Trial
from opconform.worker import Tensor
from opconform.worker.dtype_table import DTYPES
from opconform.worker.tensor import RAW_BITS

CHECKS = [
    "tanh/special-points/float32/forward",
    "exp/large/float16/forward",
    "neg/special-points/bfloat16/forward",
    "exp/ordinary/complex64/forward",
    "floor_divide/zeros/int64/forward",
    "less/ordinary/float32/forward",
]


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("name", CHECKS)
def test_it_judges_each_element_as_the_engine_does(name):
    namespace = {"np": np}
    exec("\n".join(copied(comparison.agrees)), namespace)
    [check] = load_checks(globs=[name])
    [expected] = Trial(check).candidates[0].outputs[0]
    value, allowance = expected.value, expected.allowance(Grade.CONFORMANT)
    answers = [value, value ^ True] if is_exact(expected.dtype) else [value + it * allowance for it in (0, 0.9, -3)]
    answers += [] if is_exact(expected.dtype) else [-value, value * np.inf]
    terms, verdicts = terms_of(expected, Grade.CONFORMANT), set()
    for got in (narrow(answer, expected.dtype) for answer in answers):
        bad, bits = Comparison(expected, got, Grade.CONFORMANT).bad, Tensor.of(got).data
        for at in range(0, value.size, 7):
            one = {key: it[at : at + 1] if np.shape(it) == value.shape else it for key, it in terms.items()}
            assert namespace["agrees"](bits[at : at + 1], **one) != bad[at], (value[at], got[at])
            verdicts.add(bool(bad[at]))
    assert verdicts == {False, True}
    assert not namespace["agrees"](narrow(value, expected.dtype).astype("complex128"), **terms)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("dtype", RAW_BITS)
def test_raw_bits_are_decoded_exactly(dtype):
    bits = np.arange(2 ** DTYPES[dtype].bits).astype(RAW_BITS[dtype])
    decoded = getattr(comparison, f"from_{dtype}")(bits)
    np.testing.assert_array_equal(decoded.astype("float32"), Tensor(dtype, bits).numpy().astype("float32"))
