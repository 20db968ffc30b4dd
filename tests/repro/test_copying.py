"""A script comes from the vendor's own source, however the adapter is written."""

import pytest

BROKEN = "def scaled(x, factor=1): return x * np.float32(2 * factor)"
FIXED = "def scaled(x, factor=1): return x * np.float32(factor)"

TABLES = {
    "two lambdas on a line": 'ops = {"abs": lambda x: sdk.scaled(x, 7), "neg": lambda x: sdk.scaled(x, MINUS)}',
    "two lambdas that call an imported module": (
        'ops = {"abs": lambda x: functools.reduce(max, x), "neg": lambda x: functools.partial(negate)(x)}'
    ),
    "two closures on a line": 'ops = (lambda f: {"abs": lambda x: x + f, "neg": lambda x: sdk.scaled(x, f)})(-1)',
    "composed def": 'ops = {"neg": composed(negate)}',
    "closure": 'ops = {name: times(factor) for name, factor in [("neg", -1), ("abs", 5)]}',
    "loop default": 'ops = {name: lambda x, f=f: sdk.scaled(x, f) for name, f in [("neg", -1), ("abs", 5)]}',
    "partial": "ops = dict(neg=functools.partial(sdk.scaled, factor=-1))",
    "method": 'def __init__(self): self.ops = {"neg": self.neg}\n    def neg(self, x): return negate(x)',
}
MODULE = """
import functools
from typing import Any

MINUS: int = -1
UNRELATED = "not for the script"


def négatif(x: Any, *, factor: int = MINUS) -> Any:  # columns count bytes
    return sdk.scaled(x, factor)


def negate(x):
    return négatif(x)


def times(factor):
    def binding(x):
        scaled = sdk.scaled(x, factor)
        return scaled

    return binding


class Mine(Adapter):
    name = "mine"
    {table}
"""


@pytest.mark.parametrize("table", TABLES)
def test_a_binding_is_copied_with_what_it_uses(vendor, table):
    vendor.sdk(BROKEN)
    vendor.adapter(MODULE.replace("{table}", TABLES[table]))
    vendor.case("neg", "inputs: {x: [1]}")
    vendor.repro()
    assert "UNRELATED" not in vendor.file("py").read_text()
    assert vendor.passes_with(FIXED)


DUAL = """
class Array:
    def __init__(self, values): self.values = values

def square(x): return Array(x.values * x.values)
def square_grad(x, dy): return Array({factor} * x.values * dy.values)
def jit(function, level): return lambda *xs: [Array(y.values + (level > 1) * np.float32({bias})) for y in function(*xs)]
"""
ADAPTER = """
class Mine(Adapter):
    name = "mine"
    modes = ("eager", "graph")
    ops = {"square": sdk.square}

    def start(self, options):
        self.level = options["level"]

    def version(self):
        return "the script has no use for this method"

    def to_native(self, tensor, target):
        return sdk.Array(tensor.numpy())

    def from_native(self, value):
        return Tensor.of(value.values)

    def vjp(self, function, primals, cotangents):
        return [sdk.square_grad(primals[0], cotangents[0])]

    def compile(self, function, examples, target):
        return sdk.jit(function, self.level) if target.mode == "graph" else function
"""


@pytest.mark.parametrize(
    ("check", "faults", "mode"),
    [("grad", (3, 0), "eager"), ("gradcheck", (3, 0), "eager"), ("forward", (2, 1), "graph")],
)
def test_the_script_has_the_adapters_mode_options_and_derivative(vendor, check, faults, mode):
    vendor.sdk(DUAL.format(factor=faults[0], bias=faults[1]))
    vendor.adapter(ADAPTER)
    (vendor.root / "opconform.toml").write_text('[backends.mine]\nadapter = "adapter.py"\noptions = {level = 2}\n')
    vendor.case("square", f"inputs: {{x: [[0.3, 2], [4, 5]]}}, checks: {check}")
    assert f"on mine/{mode}/cpu" in vendor.repro("-b", "mine")
    assert "def version" not in vendor.file("py").read_text()
    assert vendor.passes_with(DUAL.format(factor=2, bias=0))


def test_a_subclass_of_a_shipped_adapter_keeps_its_overrides(vendor):
    vendor.sdk(BROKEN)
    vendor.adapter(
        """
        from opconform.adapters.numpy import NumpyAdapter

        class Mine(NumpyAdapter):
            name = "mine"

            def compile(self, function, examples, target):
                compiled = super().compile(function, examples, target)
                return lambda *inputs: [sdk.scaled(result) for result in compiled(*inputs)]
        """
    )
    vendor.case("sum", "inputs: {x: [1, 2]}")
    vendor.repro()
    assert vendor.passes_with(FIXED)
