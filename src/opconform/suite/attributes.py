"""The attributes that a case states, checked against the op's signature."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from opconform.documents import Document, explain
from opconform.errors import InputError, Location, suggest
from opconform.reference.op import Op
from opconform.suite.spellings import read_dtype, read_real, read_switch, read_whole


def read_attributes(op: Op | None, source: Document) -> dict[str, Any]:
    """A custom op's are taken as they are written."""
    if op is None:
        return {name: _frozen(value) for name, value in source.data.items()}
    return {name: read_attribute(op, name, source.at(name)) for name in source.data}


def with_dtype(op: Op | None, attrs: dict[str, Any], dtype: str, source: Location) -> dict[str, Any]:
    """An op without inputs learns the check's dtype from its attribute `dtype`."""
    if op is None or op.inputs or "dtype" not in op.attrs:
        return attrs
    if attrs.get("dtype", dtype) != dtype:
        cause = f"the attribute 'dtype' is {attrs['dtype']}, but {op.name} is checked in {dtype}"
        raise InputError(cause, source, "leave it out, and choose the dtype with `dtypes`")
    return attrs | {"dtype": dtype}


def read_attribute(op: Op, name: str, source: Document) -> Any:
    if name not in op.attrs:
        hint = suggest(name, op.attrs) if op.attrs else f"{op.name} has no attributes"
        is_input = any(name == entry.name for entry in op.inputs)
        raise source.error(f"{op.name} has no attribute '{name}'", "it belongs under `inputs`" if is_input else hint)
    given = _frozen(source.data)
    failures = []
    for reading in _readings(given):
        try:
            return _validators(op)[name].validate_python(reading, strict=True)
        except ValidationError as failure:
            failures.append(failure)
    cause, advice = explain(failures[0].errors()[0])
    if isinstance(given, str) and re.fullmatch(r"[-+0-9.]+,[-+0-9e]+", given):
        advice = "write a point in place of a decimal comma, and a list inside [ ]"
    raise source.error(f"'{name}': {cause}", advice or f"its type is {op.attrs[name].annotation}")


@cache
def _validators(op: Op) -> dict[str, TypeAdapter[Any]]:
    return {name: TypeAdapter(annotation) for name, annotation in op.attribute_types().items()}


def _frozen(given: Any) -> Any:
    if isinstance(given, dict):
        return {str(key): _frozen(value) for key, value in given.items()}
    return tuple(map(_frozen, given)) if isinstance(given, list) else given


def _readings(given: Any) -> Iterator[Any]:
    """The value as written, and then what else it may spell: `2.0`, `inf`, `yes`, `FP16`, `None`, a list of one."""
    yield given
    for read in (read_whole, read_real, read_switch, read_dtype):
        with suppress(ValueError):
            yield _each(read, given)
    if given == "None":
        yield None
    elif isinstance(given, str):
        yield given.lower()
    if not isinstance(given, tuple):
        yield (given,)


def _each(read: Callable[[Any], Any], given: Any) -> Any:
    return tuple(_each(read, item) for item in given) if isinstance(given, tuple) else read(given)
