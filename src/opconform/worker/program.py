"""Turn a binding into a flat function of tensors: the op itself, or a derivative made from the adapter's VJP."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Callable, Mapping, Sequence

from opconform.worker.binding import Binding
from opconform.worker.messages import Call

Function = Callable[..., Sequence[Any]]
Vjp = Callable[[Function, Sequence[Any], Sequence[Any]], Sequence[Any]]


@dataclass(frozen=True, eq=False)
class Program:
    """A binding, the keywords that it accepts, and a call that shows the form of all the calls that it serves."""

    binding: Binding
    attrs: Mapping[str, Any]
    call: Call

    def function(self, vjp: Vjp) -> Function:
        """Takes the call's tensors by position and returns a tuple."""
        call = self.call
        function = _forward(self.binding, dict(self.attrs), call.arguments)
        if call.order == 0:
            return function
        inputs = len(call.tensors) - len(call.of) - (len(call.wrt) if call.order == 2 else 0)
        function = _derivative(vjp, function, inputs, call.wrt, call.of)
        if call.order == 1:
            return function
        cotangents = tuple(range(inputs, inputs + len(call.of)))
        return _derivative(vjp, function, inputs + len(call.of), call.wrt + cotangents, tuple(range(len(call.wrt))))


def side_by_side(functions: Sequence[Function], arities: Sequence[int]) -> Function:
    """One function that hands each of these its share of the arguments, and joins their results."""
    shares = [(function, sum(arities[:at]), sum(arities[: at + 1])) for at, function in enumerate(functions)]

    def together(*tensors: Any) -> tuple[Any, ...]:
        results: list[Any] = []
        for function, start, stop in shares:
            results.extend(function(*tensors[start:stop]))
        return tuple(results)

    return together


def _forward(binding: Binding, attrs: dict[str, Any], arguments: Sequence[int | tuple[int, ...] | None]) -> Function:
    def forward(*tensors: Any) -> tuple[Any, ...]:
        inputs = [
            None if at is None else tensors[at] if isinstance(at, int) else [tensors[member] for member in at]
            for at in arguments
        ]
        result = binding(*inputs, **attrs)
        return tuple(result) if isinstance(result, (tuple, list)) else (result,)

    return forward


def _derivative(vjp: Vjp, function: Function, arity: int, wrt: tuple[int, ...], of: tuple[int, ...]) -> Function:
    def derivative(*tensors: Any) -> tuple[Any, ...]:
        def varied(*primals: Any) -> tuple[Any, ...]:
            inputs = list(tensors[:arity])
            for position, primal in zip(wrt, primals):
                inputs[position] = primal
            outputs = function(*inputs)
            return tuple([outputs[position] for position in of])

        return tuple(vjp(varied, [tensors[position] for position in wrt], tensors[arity:]))

    return derivative
