"""A user's adapter, which overrides every hook and uses every public name. Its arithmetic is the same on any CPU."""

import os
import sys
from pathlib import Path

import numpy as np

from opconform.worker import (
    Adapter,
    Binding,
    Fallback,
    Function,
    Program,
    Target,
    Tensor,
    Trace,
    Unavailable,
    collect_bindings,
    composed,
)
from opconform.worker.script import Draft, Recipe


class Value:
    """An array, and for each value that it was made from, the way back for a cotangent."""

    def __init__(self, array, *sources):
        self.array, self.sources = np.asarray(array), sources


def multiply(a, b):
    return Value(a.array * b.array, (a, lambda seed: multiply(seed, b)), (b, lambda seed: multiply(seed, a)))


def add(a, b):
    return Value(a.array + b.array, (a, lambda seed: seed), (b, lambda seed: seed))


def neg(x):
    return Value(-x.array, (x, neg))


def scaled_square(x, scale, cap):
    assert cap == float("inf")
    return multiply(multiply(x, x), Value(np.full_like(x.array, scale)))


def raising(error):
    def binding(x):
        raise error

    return binding


def pull_back(function, primals, cotangents):
    leaves = [Value(primal.array, (primal, lambda seed: seed)) for primal in primals]
    gradients = {leaf: Value(np.zeros_like(leaf.array)) for leaf in leaves}
    pending = list(zip(function(*leaves), cotangents))  # noqa: B905
    while pending:
        value, seed = pending.pop()
        if value in gradients:
            gradients[value] = add(gradients[value], seed)
        else:
            pending += [(source, back(seed)) for source, back in value.sources]
    return list(gradients.values())


class Vendor(Adapter):
    name = "unnamed"
    modes = ("eager", "graph", "lazy")
    derivatives = True
    ops: "dict[str, Binding]" = {
        **collect_bindings("wsgiref"),  # any package will do: this one has no table of ops
        "multiply": multiply,
        "add": add,
        "neg": neg,
        "scaled_square": composed(scaled_square),
        "concat": lambda xs, axis: Value(np.concatenate([x.array for x in xs], axis)),
        "where": lambda condition, a, b: Value(np.where(condition.array, a.array, b.array)),
        "sum": lambda x, **attrs: Value(x.array.sum(dtype=x.array.dtype, **attrs)),
        "split_sign": lambda x: (Value(abs(x.array)), Value(x.array < 0)),
        "abs": lambda x: Value(abs(x.array) + np.float32(0.5)),
        "relu": lambda x: Value(np.fmax(x.array, 0)),
        "floor": raising(RuntimeError("the kernel failed")),
        "ceil": raising(Fallback("it ran on the host")),
        "sign": raising(LookupError("no kernel")),
    }

    def start(self, options):
        if "colorsys" not in sys.modules or os.environ.get("VENDOR_LOG") != "error":
            raise Unavailable("the configuration's imports or env did not arrive")
        if options["offset"] != 0.5 or not Path(options["table"]).is_file():
            raise ValueError("the options did not arrive")

    def version(self):
        return "1.2.3"

    def declared(self):
        return {"precision": "full"}

    def devices(self):
        return ["npu:0", "npu:1"]

    def why_unavailable(self, target: Target):
        return "it needs a licence" if target == Target("lazy", target.device) else super().why_unavailable(target)

    def to_native(self, tensor: Tensor, target):
        if tensor.dtype == "bfloat16":
            raise NotImplementedError("no bfloat16")
        assert tensor.same_bits(Tensor(tensor.dtype, tensor.bits(), tensor.layout))
        assert tensor.shape == tensor.data.shape
        return Value(tensor.numpy())

    def from_native(self, value):
        return Tensor.of(value.array)

    def vjp(self, function: Function, primals, cotangents):
        return pull_back(function, primals, cotangents)

    def function(self, programs):
        for program in programs:
            call = program.call
            assert callable(program.binding)
            assert set(call.needed) <= set(program.attrs) <= set(call.attrs)
            assert len(call.arguments) + len(call.wrt) + len(call.of) + call.order + call.results > 1
            assert not ((call.alone or call.trace) and len(programs) > 1)
        self.latest = [program.call.op for program in programs]
        return programs[0].function(self.vjp) if len(programs) == 1 else super().function(programs)

    def compile(self, function, examples, target):
        def compiled(*arguments):
            assert len(arguments) == len(examples)
            with np.errstate(all="ignore"):
                return function(*arguments)

        return compiled

    def batch_size(self, target):
        return 4 if target.mode == "graph" else 1

    def joins_batch(self, program: Program, target):
        return program.call.op in ("multiply", "neg") and program.call.tensors[0].dtype != "bfloat16"

    def trace(self, function, arguments, target):
        results, _ = super().trace(function, arguments, target)
        return results, Trace([f"{op}_kernel" for op in self.latest], computed_in="float32")

    def is_refusal(self, error):
        return isinstance(error, LookupError) or super().is_refusal(error)

    def script(self, draft: Draft):
        assert (draft.arity, draft.raw_dtype, draft.target.device) == (1, None, "npu:0")
        assert draft.is_plain(Vendor)
        inputs = [f"{draft.refer(Value)}({name})" for name in draft.tensors]
        call = f"results = {draft.function(draft.refer(pull_back))}(*inputs)"
        return Recipe(inputs, call, "result.array", imports=["import colorsys"], setup="WRITTEN_BY_THE_VENDOR = True")
