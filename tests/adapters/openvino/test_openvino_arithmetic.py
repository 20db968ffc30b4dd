"""The CPU plugin's real bfloat16 inference."""

from functools import partial

import pytest

pytest.importorskip("openvino")
REDUCED = '[backends.openvino]\noptions.properties.INFERENCE_PRECISION_HINT = "bf16"\n'


def test_the_option_declares_its_arithmetic(bfloat16_matmul):
    run = partial(bfloat16_matmul, "openvino", "graph", ["forward"])
    declared, denied = run(REDUCED), run(REDUCED + "arithmetic.compute = {}")
    assert declared.exit_code == 0, declared.output
    assert "float32 computed in bfloat16" in declared.output
    if denied.exit_code == 0:
        pytest.skip("the library keeps to float32 on this CPU")
    assert 'it would pass with the arithmetic products = { float32 = "bfloat16" }' in denied.output
