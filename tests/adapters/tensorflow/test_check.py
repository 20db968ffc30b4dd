import pytest

import opconform

tf = pytest.importorskip("tensorflow")


def test_a_function_of_tensorflows_tensors_is_checked():
    choices = {"like": "square", "backend": "tensorflow", "dtypes": [tf.float32], "exclude": "*/[!o]*/*/*"}
    opconform.check(lambda x: tf.multiply(x, x), **choices)
    with pytest.raises(AssertionError, match="float32/grad"):
        opconform.check(lambda x: x * tf.stop_gradient(x), **choices)
