"""The entries of `probes`: their attributes get their types and their sizes their limits before they are expanded."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from opconform.documents import Document
from opconform.errors import InputError
from opconform.modules import modules_of
from opconform.reference.op import Op
from opconform.suite.attributes import read_attribute, read_attributes
from opconform.suite.check import Check
from opconform.suite.probes.expand import Expansion, validate
from opconform.suite.probes.probe import PROGRAMS
from opconform.suite.probes.scene import ROW_SIZES
from opconform.suite.probes.spec import ProbeSpec
from opconform.suite.series.series import SERIES
from opconform.suite.tensors import require_within_limits

modules_of("opconform.suite.series")

MAX_VARIED = 16  # keys under `vary`, and values for each


def expand_entries(
    expansion: Expansion, specs: Sequence[ProbeSpec], source: Document, *, with_programs: bool = False
) -> Iterator[Check]:
    """`with_programs` adds that group, with the hints and dtypes of the first entry, unless some entry uses it."""
    op = expansion.op
    typed = [_typed(op, spec, source.at(position)) for position, spec in enumerate(specs)]
    entries = [_entries(expansion, spec, source.at(position)) for position, spec in enumerate(typed)]
    expanded: list[tuple[Check, bool]] = []  # with whether it is of a series
    for position, spec in enumerate(typed):
        place, is_series = source.at(position).locate(), spec.use[0] in SERIES
        checks = [it for entry in entries[position] for it in expansion.expand(entry, place, may_be_empty=is_series)]
        if is_series and not checks:
            raise InputError(f"the series gives no check for {op.name} with these inputs, dtypes and checks", place)
        expanded += [(check, is_series) for check in checks]
    own = {check.id for check, is_series in expanded if not is_series}
    yield from (check for check, is_series in expanded if not (is_series and check.id in own))
    if with_programs and typed and not any({"all", PROGRAMS} & set(spec.use) for spec in typed):
        first = entries[0][0].model_copy(update=dict.fromkeys(("name", "tier", "checks")))
        yield from expansion.checks(PROGRAMS, first, source.at(0).locate())


def _entries(expansion: Expansion, spec: ProbeSpec, source: Document) -> list[ProbeSpec]:
    """The entry itself, or those of the series that it uses."""
    name = next((word for word in spec.use if word in SERIES), None)
    if name is None:
        return [spec]
    if len(spec.use) > 1:
        raise source.at("use").error(f"'{name}' is a series, which needs an entry of its own")
    if expansion.written or not SERIES[name].applies(expansion.op):
        raise source.at("use").error(f"the series '{name}' is not for {expansion.op.name}", SERIES[name].doc)
    validate(expansion.op, spec, source.locate(), needs_attrs=True)
    return list(SERIES[name].entries(expansion.op, spec))


def _typed(op: Op, spec: ProbeSpec, source: Document) -> ProbeSpec:
    if len(spec.vary) > MAX_VARIED:
        raise source.at("vary").error(f"more is varied than the limit of {MAX_VARIED} attributes and sizes")
    attrs = read_attributes(op, source.at("attrs")) if spec.attrs else {}
    vary = {name: _varied(op, name, source.at("vary", name)) for name in spec.vary}
    largest = ROW_SIZES | {name: _size(size, source.at("sizes", name)) for name, size in spec.sizes.items()}
    largest |= {name: max(sizes) for name, sizes in vary.items() if name not in op.attrs}
    require_within_limits(tuple(largest[name] for name in ROW_SIZES), source)
    for name, hint in spec.inputs.items():
        place = source.at("inputs", name, "shape")
        sizes = [largest.get(size, 1) if isinstance(size, str) else _size(size, place) for size in hint.shape or ()]
        require_within_limits(tuple(sizes), place)
        if hint.distinct and hint.below is not None:  # each row is drawn from a shuffle of them all
            below = largest.get(hint.below, 1) if isinstance(hint.below, str) else hint.below
            require_within_limits((*sizes[:-1], below), source.at("inputs", name, "below"))
    return spec.model_copy(update={"attrs": attrs, "vary": vary})


def _varied(op: Op, name: str, source: Document) -> list[Any]:
    if not 1 <= len(source.data) <= MAX_VARIED:
        raise source.error(f"'{name}' must vary over 1 to {MAX_VARIED} values")
    if name in op.attrs:
        return [read_attribute(op, name, source.at(position)) for position in range(len(source.data))]
    if not all(type(size) is int for size in source.data):
        raise source.error(f"'{name}' is no attribute of {op.name}, and its values are not sizes")
    return [_size(size, source) for size in source.data]


def _size(size: int, source: Document) -> int:
    if size < 0:
        raise source.error(f"a size cannot be {size}")
    return size
