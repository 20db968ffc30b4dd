"""Expand an entry of `probes` into checks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from opconform.dtypes import HALVES, INEXACT
from opconform.errors import InputError, Location, suggest
from opconform.modules import modules_of
from opconform.reference.op import Op, Role
from opconform.suite.attributes import with_dtype
from opconform.suite.check import Check, CheckKind, Sample, Tier
from opconform.suite.probes.pairwise import pairwise
from opconform.suite.probes.probe import PROBES, Probe
from opconform.suite.probes.scene import ROW_SIZES, Scene
from opconform.suite.probes.spec import ProbeSpec

modules_of("opconform.suite.probes")

GROUPS = ("all", "values", "shapes")
_BY_ORDER = (CheckKind.FORWARD, CheckKind.GRAD, CheckKind.GRADGRAD)


def expand(op: Op, spec: ProbeSpec, source: Location) -> list[Check]:
    _validate(op, spec, source)
    checks = []
    for word in spec.use:
        chosen = [p for p in PROBES if word in (p.name, p.group, "all") and p.name not in (spec.without or ())]
        found = [check for probe in chosen for check in _checks(op, spec, probe, source)]
        if not found:
            raise InputError(
                f"the probe '{word}' gives no check for {op.name} with these inputs, dtypes and checks", source
            )
        checks += found
    return checks


def _checks(op: Op, spec: ProbeSpec, probe: Probe, source: Location) -> Iterator[Check]:
    dtypes = [dtype for dtype in probe.dtypes if dtype in (spec.dtypes or op.dtypes)]
    for combination in pairwise([len(values) for values in spec.vary.values()]):
        varied = {key: _frozen(values[at]) for (key, values), at in zip(spec.vary.items(), combination, strict=True)}
        words = [probe.name, *filter(None, [spec.name]), *(f"{key}.{_spelt(value)}" for key, value in varied.items())]
        name = "-".join(words)
        attrs = {key: _frozen(value) for key, value in (spec.attrs | varied).items() if key in op.attrs}
        sizes = spec.sizes | {key: value for key, value in varied.items() if key not in op.attrs}
        for dtype in dtypes[: probe.widest]:
            forward = Scene(op, dtype, 0, name, with_dtype(op, attrs, dtype, source), sizes, spec.inputs)
            highest = probe.order if op.differentiable and dtype in INEXACT else 0
            for kind in _BY_ORDER[: highest + 1]:
                scene = replace(forward, order=kind.order)
                if kind in (spec.checks or _BY_ORDER) and probe.applies(scene):
                    build = partial(_samples, probe, scene)
                    # Second derivatives in 16 bits are rarely used, and the dearest thing to compile.
                    tier = Tier.FULL if kind.order == 2 and dtype in HALVES else spec.tier or probe.tier
                    yield Check(op.name, name, dtype, kind, build, source, op.family, tier, definition=op)


def _samples(probe: Probe, scene: Scene) -> list[Sample]:
    return list(probe.make(scene))


def _validate(op: Op, spec: ProbeSpec, source: Location) -> None:
    def require(what: str, given: Any, known: Any) -> None:
        for word in given or ():
            if word not in known:
                raise InputError(f"unknown {what} '{word}'", source, suggest(str(word), known))

    names = {probe.name for probe in PROBES}
    named_sizes = {
        size for hint in spec.inputs.values() for size in (*(hint.shape or ()), hint.below) if isinstance(size, str)
    }
    require("probe", spec.use, names | set(GROUPS))
    require("probe", spec.without, names)
    require(f"dtype for {op.name}:", spec.dtypes, op.dtypes)
    require("check for a probe:", [kind.value for kind in spec.checks or ()], [kind.value for kind in _BY_ORDER])
    lists = [declared.name for declared in op.inputs if declared.role is Role.VALUES]
    inputs = [declared.name for declared in op.inputs if declared.name not in lists]
    for name in lists:
        members = [f"{name}[{at}]" for at in range(sum(given.startswith(f"{name}[") for given in spec.inputs))]
        if name in spec.inputs or not set(members) <= set(spec.inputs):
            hint = f"list every member under `inputs`, from {name}[0] on; {{}} will do as a hint"
            raise InputError(f"the hints for the list '{name}' do not name its members in turn", source, hint)
        inputs += members or [f"{name}[0]"]
    require(f"input of {op.name}", spec.inputs, inputs)
    require(f"attribute of {op.name}", spec.attrs, op.attrs)
    require("size", spec.sizes, {*named_sizes, *ROW_SIZES})
    require("attribute or size", spec.vary, {*op.attrs, *named_sizes, *ROW_SIZES})
    for size in named_sizes - {*spec.sizes, *spec.vary, *(["n"] if op.elementwise else ROW_SIZES)}:
        raise InputError(f"the size '{size}' has no value", source, "give it one under `sizes` or `vary`")
    for name, attribute in op.attrs.items():
        if attribute.required and name not in spec.attrs | spec.vary:
            raise InputError(f"{op.name} needs the attribute '{name}'", source)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def _spelt(value: Any) -> str:
    if isinstance(value, tuple):
        return "x".join(map(_spelt, value))
    return f"{value:g}" if isinstance(value, float) else str(value).lower()
