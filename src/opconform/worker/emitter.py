"""Write a program as plain Python: for repro scripts, and for compilers that parse where others trace."""

from __future__ import annotations

import itertools
import keyword
from abc import ABC, abstractmethod
from typing import Any, Callable, Mapping, Sequence

from opconform.worker.derivatives import Level
from opconform.worker.graph import Ref, Step, interpret
from opconform.worker.program import Lowered, as_tuple

LOCAL_NAMES = ("results", "varied")


def only(result: Any) -> Any:
    """A binding may give its one result in a list."""
    return result[0] if isinstance(result, (tuple, list)) else result


class Emitter(ABC):
    """Its subclass says how things are spelt. No text of a call goes into the source but through that."""

    vjp = ""  # an expression for a function like `Adapter.vjp`, or in forward mode like `Adapter.jvp`

    def __init__(self) -> None:
        self.functions: list[str] = []

    @abstractmethod
    def fresh(self, wish: str) -> str:
        """A name that is not in use, and not among `LOCAL_NAMES`."""

    @abstractmethod
    def value(self, value: Any) -> str:
        """An expression for an attribute or a function."""

    @abstractmethod
    def binding(self, lowered: Lowered, position: int) -> str:
        """An expression for the binding of a step."""

    @abstractmethod
    def known(self, lowered: Lowered, ref: Ref) -> str:
        """An expression for a param that is not fed."""

    def outputs(self, items: Sequence[str]) -> str:
        """What `varied` returns."""
        return tuple_of(items)

    def pull_back(self, primals: Sequence[str], cotangents: Sequence[str]) -> str:
        """An expression for the VJP of `varied`."""
        return f"{self.vjp}(varied, {tuple_of(primals)}, {tuple_of(cotangents)})"

    def derivative(self, function: str, level: Level, names: Sequence[str]) -> list[str]:
        """The body of one level's VJP."""
        primals = [names[at] for at in level.wrt]
        return [
            f"def varied({', '.join(primals)}):",
            f"    results = {function}({', '.join(names[: level.arity])})",
            f"    return {self.outputs([f'results[{at}]' for at in level.of])}",
            "",
            f"return {self.pull_back(primals, names[level.arity :])}",
        ]

    def program(self, lowered: Lowered, levels: Sequence[Level], names: Sequence[str]) -> str:
        """Define what `Program.function` would return, on tensors of these names, and give its name."""
        function = self._forward(lowered, names[: levels[0].arity] if levels else names)
        for level, wish in zip(levels, ("gradient", "second_gradient")):
            wish = "tangents" if level.forward_mode else wish
            taken = names[: level.cotangents.stop]
            function = self.define(self.fresh(wish), taken, *self.derivative(function, level, taken))
        return function

    def define(self, name: str, parameters: Sequence[str], *body: str) -> str:
        lines = [f"def {name}({', '.join(parameters)}):", *(f"    {line}".rstrip() for line in body)]
        self.functions.append("\n".join(lines))
        return name

    def _forward(self, lowered: Lowered, names: Sequence[str]) -> str:
        graph, fed = lowered.graph, list(names)
        body: list[str] = []
        params = [self.known(lowered, ref) if ref in lowered.known else fed.pop(0) for ref in range(len(graph.params))]

        def nested(step: Step, function: Callable[..., Sequence[str]]) -> str:
            """Define a body in place, so that it closes over what it captures."""
            name, start = self.fresh("body"), len(body)
            own = [self.fresh("given") for _ in range(step.own_params())]
            body.append(f"return {tuple_of(function(*own))}")
            body[start:] = [f"def {name}({', '.join(own)}):", *(f"    {line}" for line in body[start:])]
            return name

        def apply(position: int, step: Step, inputs: list[Any]) -> list[str]:
            inputs = [nested(step, it) if callable(it) else it for it in inputs]
            arguments = [f"[{', '.join(it)}]" if isinstance(it, list) else str(it) for it in inputs]
            call = f"{self.binding(lowered, position)}({', '.join(arguments + keywords(step.attrs, self.value))})"
            if not graph.outputs and step is graph.steps[-1]:
                body.append(f"return {self.value(as_tuple)}({call})")
                return []
            results = [self.fresh(f"v{position + 1}") for _ in range(step.outputs)]
            body.append(f"{', '.join(results)} = " + (call if step.outputs > 1 else f"{self.value(only)}({call})"))
            return results

        if outputs := interpret(graph, params, apply):
            body.append(f"return {tuple_of(outputs)}")
        return self.define(self.fresh("forward"), names, *body)


class InNamespace(Emitter):
    """Writes source to run in this process. Values become globals under made-up names, so no user's text is in it."""

    def __init__(self) -> None:
        super().__init__()
        self.namespace: dict[str, Any] = {}
        self._serial = itertools.count()

    def fresh(self, wish: str) -> str:
        return f"{wish}_{next(self._serial)}"

    def value(self, value: Any) -> str:
        name = self.fresh("value")
        self.namespace[name] = value
        return name

    def binding(self, lowered: Lowered, position: int) -> str:
        return self.value(lowered.bindings[position])

    def known(self, lowered: Lowered, ref: Ref) -> str:
        return self.value(lowered.known[ref])


def keywords(values: Mapping[str, Any], express: Callable[[Any], str]) -> list[str]:
    """A custom op's attribute may have any name."""
    return [
        f"{name}={express(value)}" if is_name(name) else f"**{{{express(name)}: {express(value)}}}"
        for name, value in values.items()
    ]


def is_name(text: str) -> bool:
    return text.isascii() and text.isidentifier() and not keyword.iskeyword(text) and not text.startswith("__")


def tuple_of(items: Sequence[str]) -> str:
    return f"({', '.join(items)}{',' * (len(items) == 1)})"
