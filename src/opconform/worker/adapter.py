"""The base class of adapters. A subclass needs only `name` and `ops`; each method adds one ability."""

from __future__ import annotations

from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, Collection, ContextManager, Mapping, Sequence

from opconform.worker.binding import Binding
from opconform.worker.graph import Step
from opconform.worker.messages import Shape
from opconform.worker.program import Function, Program, side_by_side
from opconform.worker.tensor import Tensor

__all__ = ["Adapter", "Fallback", "Function", "Recompiled", "Shape", "Target", "Trace", "Unavailable"]

HOST = "the host's CPU"  # the hardware of a device that only has another name


class Fallback(Exception):
    """The op ran, or would have, but not in the mode or on the device that was asked for."""


class Recompiled(Fallback):
    """The program was compiled anew for these sizes. Its results are still judged, so that wrong ones are a `fail`."""

    def __init__(self, message: str, results: Sequence[Any]) -> None:
        super().__init__(message)
        self.results = results


class Unavailable(Exception):
    """The backend cannot run here at all. Raised from `Adapter.start`, with the reason."""


@dataclass(frozen=True)
class Target:
    mode: str
    device: str


@dataclass(frozen=True)
class Trace:
    kernels: Sequence[str]
    computed_in: str | None = None  # the dtype that the framework was seen to use, if not the inputs' own


class Adapter:
    """How one framework runs ops. "Native" values are the framework's own tensors."""

    name: str = ""
    ops: Mapping[str, Binding] = {}
    modes: Sequence[str] = ("eager",)
    derivatives: bool | None = None  # whether it has autodiff; by default, whether `vjp` is overridden
    abilities: Sequence[str] = ()  # "constants" (`to_constant`), "sizes" (`compile_for_sizes`), "jvp"; `LOW_BIT`'s
    number_inputs: Mapping[str, Collection[tuple[int, ...]]] = {}  # by op: which inputs may be Python numbers at once
    in_place_ops: Mapping[str, Binding] = {}  # each updates and returns its first input; "copy" must be among them
    control_flow: Mapping[str, Binding] = {}  # "cond", "while_loop" and "scan", which take a function for each body
    unoptimized_modes: Mapping[str, str] = {}  # by mode: another that runs the same kernels without its optimiser

    def start(self, options: Mapping[str, Any]) -> None:
        """Set the framework up, once, given the `options` table of the backend's configuration."""

    def as_guest(self) -> ContextManager[object]:
        """In place of `start`, for `opconform.check`: the process is the user's, so it is left as it was found."""
        self.start({})
        return nullcontext()

    def version(self) -> str:
        """The framework's version."""
        return ""

    def declared(self) -> Mapping[str, str]:
        """Settings that reports should list beside the version. They change no verdict."""
        return {}

    def arithmetic_table(self, target: Target) -> Mapping[str, Any]:
        """The arithmetic that allowances are derived for on this target: `{"products": {"float32": "tf32"}}`, say."""
        return {}

    def devices(self) -> Sequence[str]:
        """The devices that are present. The configuration's `devices` replaces this list."""
        return ["cpu"]

    def hardware_name(self, target: Target) -> str:
        """What the device really is, as its driver names it, or `HOST`. For the device `cpu` the engine knows."""
        return ""

    def why_unavailable(self, target: Target) -> str | None:
        """Why a mode cannot run on a device here, or None if it can."""
        return None if target.device in self.devices() else f"{self.name} has no device '{target.device}'"

    def to_native(self, tensor: Tensor, target: Target) -> Any:
        """Put a tensor on the target's device, bit for bit."""
        return tensor.numpy()

    def to_constant(self, tensor: Tensor, target: Target) -> Any:
        """A value that the function given to `compile` closes over, and that the compiler is to know."""
        return self.to_native(tensor, target)

    def from_native(self, value: Any) -> Tensor:
        return Tensor.of(value)

    def vjp(self, function: Function, primals: Sequence[Any], cotangents: Sequence[Any]) -> Sequence[Any]:
        """The framework's own reverse-mode derivative: a gradient for each primal, zeros where there is none.

        `function(*primals)` returns a tuple with one output per cotangent. For complex numbers the gradient is
        `cotangent * conj(derivative)`. The second order nests this method.
        """
        raise NotImplementedError(f"{self.name} has no automatic differentiation")

    def jvp(self, function: Function, primals: Sequence[Any], tangents: Sequence[Any]) -> Sequence[Any]:
        """The framework's own forward-mode derivative: a tangent for each output, zeros where there is none.

        It is called only if "jvp" is among the `abilities`, and the adapter's own class has this method.
        """
        raise NotImplementedError(f"{self.name} has no forward mode")

    def function(self, programs: Sequence[Program]) -> Function:
        """One flat function for some programs. Override it only if the framework cannot trace closures."""
        functions = [program.function(self.vjp, self.jvp) for program in programs]
        return side_by_side(functions, [len(program.call.tensors) for program in programs])

    def compile(self, function: Function, examples: Sequence[Any], target: Target) -> Function:
        """Make a function run in the target's mode, on arguments with the dtypes, shapes and layouts of `examples`.

        The result is called many times. It must take its values from its arguments, never from the examples, and
        raise `Fallback` unless it can tell that the work was done in that mode and on that device.
        """
        return function

    def compile_for_sizes(
        self, function: Function, examples: Sequence[Any], shapes: Sequence[Shape], target: Target
    ) -> Function:
        """Like `compile`, but where `shapes` has a name, that size differs from call to call.

        The result raises `Recompiled` if it is compiled anew for a size other than 0 and 1.
        """
        return self.compile(function, examples, target)

    def optimizer_passes(self, target: Target) -> Sequence[str]:
        """The names that `without_passes` takes. A graph's failure is traced to one of them."""
        return ()

    def without_passes(self, names: Sequence[str]) -> ContextManager[object]:
        """A context in which compiling leaves these passes out."""
        return nullcontext()

    def dialects(self, target: Target) -> Sequence[str]:
        """The formats in which `opconform model` may send a model's own nodes: "onnx", "aten"."""
        return ()

    def node_binding(self, step: Step, target: Target) -> Binding:
        """A binding for one such node, which takes its tensors by position and nothing else."""
        raise NotImplementedError(f"{self.name} reads no models")

    def batch_size(self, target: Target) -> int:
        """How many programs are worth compiling as one function."""
        return 1

    def joins_batch(self, program: Program, target: Target) -> bool:
        """Whether to compile this program with others. One that raises spoils its batch, which is then halved until
        it is found; a cheap way to foresee that, such as an eager trial, saves those compilations. It must not raise.
        """
        return True

    def compile_ahead(self, function: Function, examples: Sequence[Any], target: Target) -> Function | None:
        """Like `compile`, for a program that stays out of the batches. Several are compiled so before any is called,
        and can share a last stage, such as a run of a C++ compiler. None, or an error, leaves it to `compile`.
        """
        return None

    def trace(self, function: Function, arguments: Sequence[Any], target: Target) -> tuple[Sequence[Any], Trace | None]:
        """Compile and run a function once, and tell which kernels ran, if the framework can."""
        return self.compile(function, arguments, target)(*arguments), None

    def composes(self, program: Program) -> bool:
        """Whether some step is seen to take several of the framework's ops, whatever its binding declares."""
        return False

    def is_refusal(self, error: Exception) -> bool:
        """Whether this is the framework saying that it lacks an op, a dtype or a derivative. Keep it narrow."""
        return isinstance(error, NotImplementedError)

    def script(self, draft: Any) -> Any:
        """A short way for a repro script to run a program: the `script.Recipe` for a `script.Draft`.

        With None, the script gets a copy of this adapter's methods.
        """
        return None

    def export(self, program: Program, target: Target) -> bytes:
        """The program as a serialised ONNX model, for `opconform export`."""
        raise NotImplementedError(f"{self.name} makes no models")
