"""The base of adapters for whatever takes a program from `torch.export`."""

from __future__ import annotations

from typing import Any, Callable, Mapping, Sequence

import torch
from torch.fx.experimental.symbolic_shapes import is_concrete_int

from opconform.worker import Adapter, Binding, Function, Shape, Target, Tensor
from opconform.worker.graph import Step

from .folding import decline_if_folded
from .symbolic import named_axes
from .torch import TorchAdapter, nodes, tensors


class TorchProgramAdapter(Adapter):
    """Native values are torch's tensors, on the CPU. A subclass needs only `name` and `load`."""

    modes: Sequence[str] = ("graph",)
    ops = TorchAdapter.ops
    number_inputs = TorchAdapter.number_inputs
    control_flow = TorchAdapter.control_flow
    abilities: Sequence[str] = ("constants",)  # with "sizes", `load` also gets programs with dynamic shapes

    def load(self, program: torch.export.ExportedProgram, target: Target) -> Function:
        """Make a program run. The result takes its inputs in order, and gives a sequence of tensors or of arrays."""
        raise TypeError(f"{type(self).__name__} must define load(self, program, target)")

    def start(self, options: Mapping[str, Any]) -> None:
        torch.set_num_threads(1)

    def declared(self) -> Mapping[str, str]:
        return {"torch": str(torch.__version__)}

    def to_native(self, tensor: Tensor, target: Target) -> Any:
        return tensors.to_torch(Tensor(tensor.dtype, tensor.data), "cpu")  # few runtimes take strides

    def from_native(self, value: Any) -> Tensor:
        return tensors.from_torch(value) if torch.is_tensor(value) else Tensor.of(value)

    def dialects(self, target: Target) -> Sequence[str]:
        return ("aten",)

    def node_binding(self, step: Step, target: Target) -> Binding:
        return nodes.own_node(step.op, step.attrs, "cpu")

    def compile(self, function: Function, examples: Sequence[Any], target: Target) -> Function:
        decline_if_folded(examples, target)
        return self.load(exported(function, examples, ()), target)

    def compile_for_sizes(
        self, function: Function, examples: Sequence[Any], shapes: Sequence[Shape], target: Target
    ) -> Function:
        """A program holds for the sizes that torch says, never 0 or 1. The runtime gets another for any other."""
        loaded: list[tuple[Callable[[list[int]], bool], Function]] = []
        fixed: set[tuple[int, int]] = set()

        def run(*arguments: Any) -> Sequence[Any]:
            sizes = [size for argument in arguments for size in argument.shape]
            for holds_for, runnable in loaded:
                if holds_for(sizes):
                    return runnable(*arguments)
            program = exported(function, arguments, shapes)
            traced = input_shapes(program)
            now = {(at, axis) for at, axis in named_axes(shapes) if is_concrete_int(it := traced[at][axis]) and it > 1}
            if now & fixed:  # once, it may be the size at which a step's result has one element
                raise NotImplementedError("torch.export fixes a size that is to be symbolic")
            fixed.update(now)
            loaded.append((sizes_test(traced), self.load(program, target)))
            return loaded[-1][1](*arguments)

        return run


def exported(function: Function, examples: Sequence[Any], shapes: Sequence[Shape]) -> Any:
    """What torch cannot export never reaches the runtime, and so is no fault of it."""

    class Program(torch.nn.Module):  # type: ignore[misc]
        def forward(self, *inputs: Any) -> tuple[Any, ...]:
            return tuple(function(*inputs))

    dynamic: list[dict[int, Any]] = [{} for _ in examples]
    for at, axis in named_axes(shapes):
        if examples[at].shape[axis] > 1:
            dynamic[at][axis] = torch.export.Dim.AUTO
    varying = {"inputs": tuple(dynamic)} if any(dynamic) else None
    try:
        return torch.export.export(Program(), tuple(examples), dynamic_shapes=varying, strict=False)
    except (RuntimeError, ValueError, IndexError, AssertionError) as error:
        raise NotImplementedError(f"torch.export makes no program of this: {error}") from error


def input_shapes(program: Any) -> list[Any]:
    return [node.meta["val"].shape for node in program.graph.nodes if node.name in program.graph_signature.user_inputs]


def sizes_test(traced: Sequence[Any]) -> Callable[[list[int]], bool]:
    """Whether a program with these input shapes holds for inputs whose axes, one after another, have some sizes."""
    sizes = [size for shape in traced for size in shape]
    symbols = next((size.node.shape_env for size in sizes if not isinstance(size, int)), None)
    if symbols is None:
        return sizes.__eq__
    guards = symbols.produce_guards_expression(sizes, ignore_static=False)
    return lambda given: not guards or symbols.evaluate_guards_expression(guards, given)
