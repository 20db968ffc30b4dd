"""The probe for graphs: a check for each way of changing one thing in the first written case."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from opconform.errors import Location
from opconform.reference.graphs.composite import Composite
from opconform.suite import draws
from opconform.suite.check import Check, CheckKind, Sample, Tier
from opconform.suite.mutations import RULES, sound_mutants
from opconform.suite.probes.spec import ProbeSpec
from opconform.suite.specimen import Specimen

NAME = "near-misses"
DOC = "A `graph` with one thing changed, which must not be rewritten as the pattern that it nearly is."
# Each costs a compilation, so the standard tier has one from each of the first rules that apply, and from one more.
_LEADING, _STANDARD = 2, 3


def near_misses(written: Check, spec: ProbeSpec, source: Location, wanted: Tier) -> Iterator[Check]:
    """The checks up to the `wanted` tier. No more are looked for, as each costs an evaluation of the reference."""
    if not wanted.includes(spec.tier or Tier.STANDARD):
        return
    assert isinstance(written.definition, Composite)
    original = Specimen.of(written.definition, written.build()[0], written.dtype)
    found = {rule: _checks(rule, original, written, spec, source) for rule in RULES}
    rules, chosen = list(RULES), 0
    while rules and chosen < _STANDARD:
        # The graph's name picks the last rule, so that among many graphs every rule has its turn.
        rule = rules.pop(0 if chosen < _LEADING else draws.seed_from(written.op) % len(rules))
        for check in itertools.islice(found[rule], 1):
            chosen += 1
            yield replace(check, tier=spec.tier or Tier.STANDARD)
    if wanted.includes(spec.tier or Tier.FULL):
        yield from itertools.chain(*found.values())


def _checks(rule: str, original: Specimen, written: Check, spec: ProbeSpec, source: Location) -> Iterator[Check]:
    for mutant in sound_mutants(RULES[rule], original):
        name = "-".join(filter(None, [rule, re.sub(r"\[(\d+)\]", r".\1", mutant.site), spec.name]))
        yield Check(
            written.op,
            name,
            written.dtype,
            CheckKind.FORWARD,
            partial(_samples, mutant.specimen.sample),
            source,
            written.family,
            spec.tier or Tier.FULL,
            definition=mutant.specimen.op,
        )


def _samples(sample: Sample) -> list[Sample]:
    return [sample]
