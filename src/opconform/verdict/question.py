"""A question: one call that a check puts to a backend, in terms that the reference can answer too."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from opconform.arithmetic import STANDARD, Arithmetic
from opconform.dtypes import COMPLEX, INEXACT, Array, dtype_of, narrow, widen
from opconform.reference.additions import additions_in, without_idle_additions
from opconform.reference.bounds.setting import Setting
from opconform.reference.evaluate import Bounded, differentiable_inputs
from opconform.reference.graphs.composite import Composite, is_graph
from opconform.reference.op import InvalidInput, Op
from opconform.suite import draws
from opconform.suite.check import Sample
from opconform.verdict.graphs import graph_to_run
from opconform.worker.graph import Step
from opconform.worker.messages import Call, Shape
from opconform.worker.tensor import Tensor


@dataclass(frozen=True)
class Slot:
    """The form of one result."""

    name: str
    dtype: str
    shape: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Evaluation:
    """The op's own results for a sample, under the default conventions."""

    sample: Sample
    setting: Setting
    results: list[Bounded]


@dataclass(frozen=True, eq=False)
class Question:
    op_name: str
    op: Op | None  # none for a vendor's own op
    sample: Sample
    outputs: tuple[Slot, ...] = ()  # of the op itself; empty where nothing says what they are
    order: int = 0
    cotangents: tuple[Array, ...] = ()  # for the outputs, and at order 2 then for the gradients; or the tangents
    evaluation: Evaluation | None = None  # which gave `outputs`, and need not be made again for the answer
    numbers: tuple[Array, ...] = ()  # those in a graph's text, as tensors
    excused: Mapping[int, Sequence[Array]] = field(default_factory=dict)  # see `Tape`
    rough: bool = False  # a graph gets worst-case bounds, one grade and a batch: quick, and enough to find a failure
    arithmetic: Arithmetic = STANDARD  # that its allowances are derived for
    relaxes: bool = True  # whether the `relaxed` grade is worth an evaluation of its own
    forward_mode: bool = False

    def differentiable_inputs(self) -> dict[str, Array]:
        inputs = self.sample.flat_inputs()
        return {
            name: inputs[name] for name in differentiable_inputs(self.op, self.sample.inputs, self.sample.constants)
        }

    def differentiable_outputs(self) -> list[Slot]:
        return [slot for slot in self.outputs if slot.dtype in INEXACT]

    def cotangent_names(self) -> list[str]:
        if self.forward_mode:
            return [f"tangent of {name}" for name in self.differentiable_inputs()]
        first = [slot.name.replace("out", "cotangent") for slot in self.differentiable_outputs()]
        return (first + [f"cotangent of d/d{name}" for name in self.differentiable_inputs()])[: len(self.cotangents)]

    def tensors(self) -> dict[str, Array]:
        """Its inputs and cotangents, by name."""
        inputs = self.sample.flat_inputs()
        return inputs | dict(zip(self.cotangent_names(), self.cotangents, strict=True)) if self.cotangents else inputs

    def fed(self) -> dict[str, Array]:
        return {name: array for name, array in self.tensors().items() if name not in self.sample.constants}

    def wrongly_changed(self, positions: Sequence[int]) -> list[str]:
        """The names of these fed tensors, but for those that a `reference` updates. Any past the last is a number."""
        if not positions:
            return []
        params = self.op.graph(self.sample.attrs).params if isinstance(self.op, Composite) else ()
        updated, names = {it.name for it in params if it.role == "updated"}, dict(enumerate(self.fed()))
        return [name for position in positions if (name := names.get(position, "a number")) not in updated]

    def results(self) -> list[Slot]:
        if self.order == 0:
            return list(self.outputs)
        if self.forward_mode:
            return [replace(slot, name=f"tangent of {slot.name}") for slot in self.differentiable_outputs()]
        varied = self.differentiable_inputs()
        if self.order == 2:
            count = len(self.differentiable_outputs())
            varied |= dict(zip(self.cotangent_names()[:count], self.cotangents, strict=False))
        prefix = "d/d" if self.order == 1 else "second d/d"
        return [Slot(prefix + name, dtype_of(array), array.shape) for name, array in varied.items()]

    def differentiated(self) -> Question:
        """The VJP of this question, with the case's cotangents or fixed pseudo-random ones."""
        slots = self.results() if self.order else self.differentiable_outputs()
        stated = self.sample.cotangents
        if self.order == 0 and stated is not None:
            added = _fitted(stated, slots)
        elif stated is not None and all(cotangent.ndim == 0 for cotangent in stated):
            # With one cotangent for all, elements that have equal inputs must have equal second derivatives too.
            added = _fitted([np.asarray(0.75)] * len(slots), slots)
        else:
            added = tuple(_drawn(slot) for slot in slots)
        return replace(self, order=self.order + 1, cotangents=self.cotangents + added, evaluation=None)

    def in_forward_mode(self) -> Question:
        """The JVP of this question, with the case's tangents or fixed pseudo-random ones."""
        if not self.differentiable_outputs():
            raise InvalidInput("none of its outputs has a tangent")
        stated, inputs = self.sample.tangents, self.differentiable_inputs()
        slots = [Slot(f"tangent of {name}", dtype_of(array), array.shape) for name, array in inputs.items()]
        if stated is None:
            tangents = tuple(
                _drawn(slot, hermitian=_is_hermitian(x)) for slot, x in zip(slots, inputs.values(), strict=True)
            )
        else:
            tangents = _fitted([stated.get(name, np.zeros(())) for name in inputs], slots)
        return replace(self, order=1, forward_mode=True, cotangents=tangents, evaluation=None)

    def stated_derivatives(self) -> list[Array | None]:
        """What the case expects of each result of a first derivative."""
        if not self.forward_mode:
            return [self.sample.expected_grad.get(name) for name in self.differentiable_inputs()]
        stated, count = self.sample.expected_tangents, len(self.results())
        if stated is not None and len(stated) != count:
            raise InvalidInput(f"it states {len(stated)} tangents, but {count} of its outputs have one")
        return list(stated or [None] * count)

    def call(self, *, alone: bool = False, trace: bool = False, shapes: tuple[Shape, ...] = ()) -> Call:
        sample, fed = self.sample, self.fed()

        def tensor(name: str, array: Array) -> Tensor:
            return Tensor.of(
                array, sample.layouts.get(name) or sample.layouts.get(name.partition("[")[0], "contiguous")
            )

        graph = graph_to_run(self.op_name, self.op, sample)
        defined = [(self._op_of(it), it) for it in graph.every_step()]
        graph = graph.with_each_step(lambda it: without_idle_additions(self._op_of(it), it))
        step = graph.steps[0]
        call = Call(
            self.op_name,
            tuple(tensor(*item) for item in fed.items()),
            step.args,
            step.attrs,
            step.needed,
            self.order,
            wrt=tuple(map(list(fed).index, self.differentiable_inputs())) if self.order else (),
            of=tuple(at for at, slot in enumerate(self.outputs) if self.order and slot.dtype in INEXACT),
            results=len(self.results()) or 1,
            alone=alone,
            trace=trace,
            shapes=shapes,
            forward_mode=self.forward_mode,
            additions=tuple(dict.fromkeys(added for it in defined for added in additions_in(*it))),
        )
        if not (sample.constants or is_graph(self.op)):
            return call  # in the form that every worker knows
        constants = [tensor(*item) for item in sample.flat_inputs().items() if item[0] not in fed]
        known = (*constants, *map(Tensor.of, self.numbers))
        params = tuple(range(call.arity))
        return replace(call, arguments=params, attrs={}, needed=(), graph=graph, constants=known, batched=self.rough)

    def _op_of(self, step: Step) -> Op | None:
        return None if step.bodies else self.op.ops[step.op] if is_graph(self.op) else self.op


def output_names(count: int) -> list[str]:
    return ["out"] if count == 1 else [f"out[{position}]" for position in range(count)]


def _fitted(stated: Sequence[Array], slots: Sequence[Slot]) -> tuple[Array, ...]:
    try:
        return tuple(
            narrow(np.broadcast_to(array, slot.shape), slot.dtype) for array, slot in zip(stated, slots, strict=True)
        )
    except ValueError:
        given, wanted = [list(array.shape) for array in stated], [list(slot.shape) for slot in slots]
        raise InvalidInput(f"cotangents of shapes {given} do not fit outputs of shapes {wanted}") from None


def _is_hermitian(array: Array) -> bool:
    """An op that needs such a matrix may read either triangle of its tangent, so those must agree too."""
    if array.ndim < 2 or array.shape[-1] != array.shape[-2]:
        return False
    wide = widen(array)
    return bool(np.array_equal(wide, wide.conj().swapaxes(-1, -2), equal_nan=True))


def _drawn(slot: Slot, *, hermitian: bool = False) -> Array:
    """Of either sign and well away from zero, so that no element's derivative goes unseen."""
    centred = draws.uniform(draws.seed_from(slot.name), (2, *slot.shape), -1, 1)
    real, imaginary = centred + np.copysign(0.5, centred)
    if hermitian:
        real = np.tril(real) + np.tril(real, -1).swapaxes(-1, -2)
        imaginary = np.tril(imaginary, -1) - np.tril(imaginary, -1).swapaxes(-1, -2)
    return narrow(real + 1j * imaginary if slot.dtype in COMPLEX else real, slot.dtype)
