"""What the adapters that read ONNX models have in common."""

from __future__ import annotations

from typing import Any, Iterable, Mapping, Sequence

from opconform.worker import Adapter, Binding, Function, Program, Target, Tensor
from opconform.worker.adapter import Shape
from opconform.worker.graph import Step
from opconform.worker.script import Draft, Recipe

from ..folding import decline_if_folded
from . import script
from .control import CONTROL_FLOW
from .graph import build_model
from .nodes import own_node
from .opsets import NEWEST, bindings
from .programs import Sized, in_model
from .routes import most_nodes_in_a_step

_WIDELY_READ = 22  # the first opset in which most ops take bfloat16


class OnnxAdapter(Adapter):
    """Native values are numpy arrays. A subclass needs only `name` and `load`."""

    modes: Sequence[str] = ("graph",)
    ops = bindings(NEWEST)
    control_flow = CONTROL_FLOW
    option_names: Sequence[str] = ("opset",)
    abilities: Sequence[str] = ("constants",)  # with "sizes", `load` also gets models that have a dim_param

    def load(self, model: bytes, target: Target) -> Function:
        """Make a serialised model run. The result takes the fed inputs in the model's order, and gives its outputs."""
        raise TypeError(f"{type(self).__name__} must define load(self, model, target)")

    def start(self, options: Mapping[str, Any]) -> None:
        for name in options:
            if name not in self.option_names:
                raise ValueError(f"{self.name} has no option '{name}'; it has {', '.join(self.option_names)}")
        self.opset: int = options["opset"] if "opset" in options else self.default_opset()
        self._compiles: dict[tuple[Any, ...], bool] = {}
        # A subclass may have added, replaced or removed bindings. Only the stock ones follow the opset.
        stock, older = OnnxAdapter.ops, bindings(self.opset)
        chosen = {name: older.get(name) if stock.get(name) is op else op for name, op in self.ops.items()}
        self.ops = {name: binding for name, binding in chosen.items() if binding is not None}

    def default_opset(self) -> int:
        """Runtimes lag behind the newest. A subclass with a `compile` of its own has always been given that one."""
        return min(_WIDELY_READ, NEWEST) if type(self).compile is OnnxAdapter.compile else NEWEST

    def declared(self) -> Mapping[str, str]:
        return {"opset": str(self.opset)}

    def to_native(self, tensor: Tensor, target: Target) -> Any:
        return Tensor(tensor.dtype, tensor.data).numpy()  # an ONNX tensor has no strides

    def to_constant(self, tensor: Tensor, target: Target) -> Any:
        return Tensor(tensor.dtype, tensor.data)  # there is no model yet; `function` makes it an initializer

    def function(self, programs: Sequence[Program]) -> Function:
        return super().function([in_model(program) for program in programs])

    def compile(self, function: Function, examples: Sequence[Any], target: Target) -> Function:
        return self.load(self.model_for(function, examples, target), target)

    def compile_for_sizes(
        self, function: Function, examples: Sequence[Any], shapes: Sequence[Shape], target: Target
    ) -> Function:
        return self.compile(Sized(function, shapes), examples, target)

    def dialects(self, target: Target) -> Sequence[str]:
        return ("onnx",)

    def node_binding(self, step: Step, target: Target) -> Binding:
        return own_node(step.attrs)

    def batch_size(self, target: Target) -> int:
        return 32

    def joins_batch(self, program: Program, target: Target) -> bool:
        """Runtimes refuse by op and dtype, so the first program of each such kind is compiled on trial."""
        tensors = program.call.tensors
        dtypes = list(dict.fromkeys(tensor.dtype for tensor in (*tensors, *program.call.constants)))
        kinds = [(target, step.op, step.attrs.get("dtype"), *dtypes) for step in program.lowered().graph.every_step()]
        if any(kind not in self._compiles for kind in kinds):
            try:
                self.compile(self.function([program]), [self.to_native(tensor, target) for tensor in tensors], target)
            except Exception:
                self._compiles.update(dict.fromkeys(kinds, False) if len(kinds) == 1 else {})
                return False
            self._compiles.update(dict.fromkeys(kinds, True))
        return all(self._compiles[kind] for kind in kinds)

    def composes(self, program: Program) -> bool:
        try:
            return most_nodes_in_a_step(program, self.opset) > 1
        except Exception:  # there is no model, and compiling will say why
            return False

    def script(self, draft: Draft) -> Recipe | None:
        return script.copy_with_model(draft, OnnxAdapter, self.opset)

    def model(self, function: Function, examples: Sequence[Any]) -> bytes:
        shapes = function.shapes if isinstance(function, Sized) else ()
        return build_model(function, [self.from_native(example) for example in examples], self.opset, shapes)

    def model_for(self, function: Function, examples: Sequence[Any], target: Target) -> bytes:
        """The model, unless it would leave the target's device nothing to do."""
        if target.mode not in self.unoptimized_modes.values():
            decline_if_folded(examples, target)
        return self.model(function, examples)


def foreign_float(given: Iterable[str], seen: Iterable[str]) -> str | None:
    """For `Trace.computed_in`: a float type that kernels were seen to use, although no input has it."""
    own = set(given)
    return min({dtype for dtype in seen if "float" in dtype} - own, default=None) if own else None


def thread_count(options: Mapping[str, Any]) -> int:
    """The `threads` option. One by default, since workers run side by side."""
    threads = options.get("threads", 1)
    if type(threads) is not int or threads < 1:
        raise ValueError(f"threads must be a whole number from 1 up, not {threads!r}")
    return threads
