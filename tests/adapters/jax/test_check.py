import pytest

import opconform

jax = pytest.importorskip("jax")
jnp = pytest.importorskip("jax.numpy")


def test_a_function_is_checked_in_64_bits_and_the_setting_is_put_back():
    choices = {"like": "square", "backend": "jax", "dtypes": [jnp.float64], "exclude": "*/[!o]*/*/*"}
    with jax.enable_x64(False):
        opconform.check(lambda x: x * x, **choices)
        assert jnp.ones(1).dtype == "float32"
    with pytest.raises(AssertionError, match="float64/grad"):
        opconform.check(lambda x: x * jax.lax.stop_gradient(x), **choices)
