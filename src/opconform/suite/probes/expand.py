"""Expand an entry of `probes` into checks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from opconform.dtypes import HALVES, INEXACT
from opconform.errors import InputError, Location, suggest
from opconform.modules import modules_of
from opconform.reference.graphs.composite import is_graph
from opconform.reference.op import Op, Role
from opconform.suite.attributes import with_dtype
from opconform.suite.check import Check, CheckKind, Sample, Tier
from opconform.suite.probes import near_misses
from opconform.suite.probes.cotangents import COTANGENTS
from opconform.suite.probes.pairwise import pairwise
from opconform.suite.probes.probe import BY_NAME, PROBES, PROGRAMS, Probe
from opconform.suite.probes.scene import ROW_SIZES, Scene
from opconform.suite.probes.spec import ProbeSpec
from opconform.suite.probes.written import completed
from opconform.suite.series.series import SERIES

modules_of("opconform.suite.probes")

GROUPS = ("all", "values", "shapes", PROGRAMS)
_BY_ORDER = (CheckKind.FORWARD, CheckKind.GRAD, CheckKind.GRADGRAD)
_KINDS = (*_BY_ORDER, CheckKind.JVP)  # the last only where an entry names it


def expand(op: Op, spec: ProbeSpec, source: Location) -> list[Check]:
    """An entry by itself."""
    return Expansion(op).expand(spec, source)


@dataclass(frozen=True, eq=False)
class Probing:
    """Builds the samples of a probe's check."""

    probe: Probe
    scene: Scene
    layout: str | None = None  # of every input, in place of the probe's own

    def __call__(self) -> list[Sample]:
        layouts = dict.fromkeys(self.scene.names, self.layout) if self.layout else {}
        return [replace(it, layouts=layouts) if layouts else it for it in self.probe.make(self.scene)]


@dataclass(eq=False)
class Expansion:
    """Of the entries of one document, in turn."""

    op: Op
    written: Check | None = None  # the first check of a `graph` or a `reference`
    wanted: Tier = Tier.FULL  # checks beyond it may be left out
    _met: set[str] = field(default_factory=set)  # the `programs` probes that have given a check

    def expand(self, spec: ProbeSpec, source: Location, *, may_be_empty: bool = False) -> list[Check]:
        start = None
        if self.written and spec.use != (near_misses.NAME,):
            spec, start = completed(spec, self.written)
        validate(start.op if start else self.op, spec, source, needs_attrs=not self.written)
        checks = []
        for word in spec.use:
            found = list(self.checks(word, spec, source, start))
            mutated = self.written and is_graph(self.op) and word in ("all", near_misses.NAME)
            if self.written and mutated and near_misses.NAME not in (spec.without or ()):
                found += near_misses.near_misses(self.written, spec, source, self.wanted)
            elif not (found or may_be_empty):
                cause = f"the probe '{word}' gives no check for {self.op.name} with these inputs, dtypes and checks"
                raise InputError(cause, source)
            checks += found
        return checks

    def checks(self, word: str, spec: ProbeSpec, source: Location, start: Scene | None = None) -> Iterator[Check]:
        """Of a probe or a group, for an entry that is known to be sound."""
        start = start or Scene(self.op, "", 0, "", {}, {}, {})
        for probe in PROBES:
            is_left_out = {probe.name, probe.group, *probe.like} & set(spec.without or ())
            groups = () if probe.group == BY_NAME else (probe.group, "all")
            if word in (probe.name, *groups) and not is_left_out:
                for scene, kind in _scenes(start, spec, probe, source):
                    build, op, tier = Probing(probe, scene), self.op, self._tier(probe, spec, scene, word)
                    yield Check(op.name, scene.label, scene.dtype, kind, build, source, op.family, tier, definition=op)

    def _tier(self, probe: Probe, spec: ProbeSpec, scene: Scene, word: str) -> Tier:
        # Second derivatives in 16 bits are rarely used, and the dearest thing to compile.
        if scene.order == 2 and scene.dtype in HALVES:
            return Tier.FULL
        if probe.group != PROGRAMS or (spec.tier and word != "all"):
            return spec.tier or probe.tier
        is_first = probe.name not in self._met and spec.tier is not Tier.FULL
        self._met.add(probe.name)
        return probe.tier if is_first else Tier.FULL


def _scenes(start: Scene, spec: ProbeSpec, probe: Probe, source: Location) -> Iterator[tuple[Scene, CheckKind]]:
    op = start.op
    dtypes = [dtype for dtype in probe.dtypes if dtype in (spec.dtypes or op.dtypes)]
    for combination in pairwise([len(values) for values in spec.vary.values()]):
        varied = {key: _frozen(values[at]) for (key, values), at in zip(spec.vary.items(), combination, strict=True)}
        words = [probe.name, *filter(None, [spec.name]), *(f"{key}.{_spelt(value)}" for key, value in varied.items())]
        name = "-".join(words)
        attrs = {key: _frozen(value) for key, value in (spec.attrs | varied).items() if key in op.attrs}
        sizes = spec.sizes | {key: value for key, value in varied.items() if key not in op.attrs}
        for dtype in dtypes[: probe.widest]:
            typed = with_dtype(op, attrs, dtype, source)
            forward = replace(start, dtype=dtype, label=name, attrs=typed, sizes=sizes, hints=spec.inputs)
            highest = probe.order if op.differentiable and dtype in INEXACT else 0
            for kind in (it for it in _KINDS if it.order <= highest):
                scene = replace(forward, order=kind.order) if kind.order else forward
                if (
                    kind in (spec.checks or _BY_ORDER)
                    and probe.applies(scene)
                    and not (kind is CheckKind.JVP and probe is COTANGENTS)
                ):
                    yield scene, kind


def validate(op: Op, spec: ProbeSpec, source: Location, *, needs_attrs: bool) -> None:
    def require(what: str, given: Any, known: Any) -> None:
        for word in given or ():
            if word not in known:
                raise InputError(f"unknown {what} '{word}'", source, suggest(str(word), known))

    names = {probe.name for probe in PROBES} | {near_misses.NAME}
    named_sizes = {
        size for hint in spec.inputs.values() for size in (*(hint.shape or ()), hint.below) if isinstance(size, str)
    }
    require("probe", spec.use, names | {*GROUPS, *SERIES})
    require("probe", spec.without, names | {probe.group for probe in PROBES})
    require(f"dtype for {op.name}:", spec.dtypes, op.dtypes)
    require("check for a probe:", [kind.value for kind in spec.checks or ()], [kind.value for kind in _KINDS])
    lists = [declared.name for declared in op.inputs if declared.role is Role.VALUES]
    inputs = [declared.name for declared in op.inputs if declared.name not in lists]
    for name in lists:
        members = [f"{name}[{at}]" for at in range(sum(given.startswith(f"{name}[") for given in spec.inputs))]
        if name in spec.inputs or not set(members) <= set(spec.inputs):
            hint = f"list every member under `inputs`, from {name}[0] on; {{}} will do as a hint"
            raise InputError(f"the hints for the list '{name}' do not name its members in turn", source, hint)
        inputs += members or [f"{name}[0]"]
    require(f"input of {op.name}", spec.inputs, inputs)
    omitted = [name for name, hint in spec.inputs.items() if hint.omitted]
    require(f"optional input of {op.name}", omitted, [declared.name for declared in op.inputs if declared.optional])
    require(f"attribute of {op.name}", spec.attrs, op.attrs)
    require("size", spec.sizes, {*named_sizes, *ROW_SIZES})
    require("attribute or size", spec.vary, {*op.attrs, *named_sizes, *ROW_SIZES})
    for size in named_sizes - {*spec.sizes, *spec.vary, *(["n"] if op.elementwise else ROW_SIZES)}:
        raise InputError(f"the size '{size}' has no value", source, "give it one under `sizes` or `vary`")
    for name, attribute in op.attrs.items():
        if needs_attrs and attribute.required and name not in spec.attrs | spec.vary:
            raise InputError(f"{op.name} needs the attribute '{name}'", source)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def _spelt(value: Any) -> str:
    if isinstance(value, tuple):
        return "x".join(map(_spelt, value))
    return f"{value:g}" if isinstance(value, float) else str(value).lower()
