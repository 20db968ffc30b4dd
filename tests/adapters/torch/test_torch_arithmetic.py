"""oneDNN's real bfloat16 products."""

from functools import partial

import pytest

pytest.importorskip("torch")
REDUCED = '[backends.torch]\noptions.matmul_precision = "medium"\n'


def test_the_option_declares_its_arithmetic(bfloat16_matmul):
    run = partial(bfloat16_matmul, "torch", "eager", ["forward", "grad"])
    declared, denied = run(REDUCED), run(REDUCED + "arithmetic.products = {}")
    assert declared.exit_code == 0, declared.output
    assert "float32 products in bfloat16" in declared.output
    if denied.exit_code == 0:
        pytest.skip("the library keeps to float32 on this CPU")
    assert 'it would pass with the arithmetic products = { float32 = "bfloat16" }' in denied.output
