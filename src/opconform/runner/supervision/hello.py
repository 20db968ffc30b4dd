"""What a worker says about itself when it starts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from opconform.arithmetic import Arithmetic, BadArithmetic
from opconform.errors import InputError
from opconform.runner.configuration.config import ID_PART
from opconform.worker import Target
from opconform.worker.binding import Signature
from opconform.worker.wire import PROTOCOL, ProtocolError


@dataclass(frozen=True, kw_only=True)
class Hello:
    name: str
    version: str
    python: str
    targets: Mapping[Target, str | None]  # the reason, where one is unavailable
    batching: frozenset[Target]  # where it compiles many programs as one
    ops: Mapping[str, str]  # route by op
    derivatives: bool
    traces: bool
    signatures: Mapping[str, Signature] = field(default_factory=dict)  # of the bindings that a vendor wrote
    abilities: tuple[str, ...] = ()  # see `Call.needs`
    messages: tuple[str, ...] = ()  # that it answers, besides `run`
    unoptimized: Mapping[Target, Target] = field(default_factory=dict)
    passes: Mapping[Target, tuple[str, ...]] = field(default_factory=dict)  # of its optimiser
    dialects: Mapping[Target, tuple[str, ...]] = field(default_factory=dict)  # see `Call.dialect`
    arithmetic: Mapping[Target, Arithmetic] = field(default_factory=dict)  # of every target
    hardware: Mapping[Target, str] = field(default_factory=dict)  # where the worker names it
    declared: Mapping[str, str]
    examined: Mapping[str, Sequence[str]]  # what `worker.examine` found, if `doctor` asked


def read_hello(message: Mapping[str, Any]) -> Hello:
    """Trusts nothing: any program may have written it."""
    if message.get("type") != "hello":
        raise ProtocolError(f"expected a hello, got {dict(message)!r:.200}")
    if message.get("protocol") != PROTOCOL:
        raise ProtocolError(f"it speaks protocol {message.get('protocol')!r:.20}, and this opconform speaks {PROTOCOL}")
    targets: dict[Target, str | None] = {}
    batching, unoptimized, passes, dialects, arithmetic, hardware = set(), {}, {}, {}, {}, {}
    for entry in _field(message, "targets", list):
        if not isinstance(entry, dict):
            raise ProtocolError("each of a hello's `targets` must be an object")
        target = Target(_id(entry, "mode"), _id(entry, "device"))
        targets[target] = None if entry.get("unavailable") is None else _field(entry, "unavailable", str)
        if _field(entry, "batch", int, 1) > 1:
            batching.add(target)
        if entry.get("unoptimized") is not None:
            unoptimized[target] = Target(_id(entry, "unoptimized"), target.device)
        passes[target] = tuple(map(str, _field(entry, "passes", list, [])))
        dialects[target] = tuple(map(str, _field(entry, "dialects", list, [])))
        arithmetic[target] = _arithmetic(entry, message)
        if name := _field(entry, "hardware", str, ""):
            hardware[target] = name
    ops = _field(message, "ops", dict)
    if not all(route in ("native", "composed") for route in ops.values()):
        raise ProtocolError("a hello's `ops` must give each op's route: native or composed")
    examined = _field(message, "examined", dict, {})
    return Hello(
        name=_id(message, "name"),
        version=_field(message, "version", str, ""),
        python=_field(message, "python", str, ""),
        targets=targets,
        batching=frozenset(batching),
        ops=ops,
        derivatives=_field(message, "derivatives", bool, False),
        traces=_field(message, "traces", bool, False),
        abilities=tuple(map(str, _field(message, "abilities", list, []))),
        messages=tuple(map(str, _field(message, "messages", list, []))),
        signatures={op: _signature(entry) for op, entry in _field(message, "signatures", dict, {}).items()},
        unoptimized=unoptimized,
        passes=passes,
        dialects=dialects,
        arithmetic=arithmetic,
        hardware=hardware,
        declared={key: str(value) for key, value in _field(message, "declared", dict, {}).items()},
        examined={topic: list(map(str, _field(examined, topic, list))) for topic in examined},
    )


def _arithmetic(entry: Mapping[str, Any], message: Mapping[str, Any]) -> Arithmetic:
    try:
        return Arithmetic.read(entry.get("arithmetic") or {})
    except BadArithmetic as error:
        place = _field(message, "arithmetic_place", str, "") or _id(message, "name")
        raise InputError(f"{place}: the arithmetic for {entry['device']}: {error.cause}", hint=error.hint) from None


def _signature(entry: Any) -> Signature:
    if not isinstance(entry, dict):
        raise ProtocolError("each of a hello's `signatures` must be an object")
    positional, required = (tuple(map(str, _field(entry, key, list))) for key in ("positional", "required"))
    return Signature(_field(entry, "place", str), positional, required, _field(entry, "takes_more", bool))


def _field(message: Mapping[str, Any], key: str, kind: type, default: Any = None) -> Any:
    value = message.get(key, default)
    if not isinstance(value, kind):
        raise ProtocolError(f"a hello's `{key}` must be a {kind.__name__}, not {value!r:.50}")
    return value


def _id(message: Mapping[str, Any], key: str) -> str:
    value: str = _field(message, key, str)
    if not ID_PART.fullmatch(value):
        raise ProtocolError(f"the {key} {value!r:.50} may hold only letters, digits and . : + @ - _")
    return value
