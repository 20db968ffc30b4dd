"""What the case files say about valid inputs. Nothing else tells the hunt about an op."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from opconform.extensions import place_of
from opconform.reference.graphs.composite import Composite, is_graph
from opconform.reference.op import Op, catalogue
from opconform.suite.check import Check, CheckKind, Tier
from opconform.suite.graphs import FAMILY
from opconform.suite.load import case_files, load_checks, load_file
from opconform.suite.probes.expand import Expansion, Probing
from opconform.suite.probes.spec import ProbeSpec
from opconform.suite.specimen import Specimen
from opconform.verdict.random.taps import is_random

_LARGEST_PATTERN = 20_000  # input elements
_LONGEST_PATTERN = 24  # steps


class Sources:
    """The shipped cases and the user's own. An op's file is read when the op first comes up."""

    def __init__(self, paths: Sequence[Path], ops: Mapping[str, Op]) -> None:
        self.ops = ops
        self._shipped = {path.stem: path for path in case_files()}
        self._own = load_checks(paths, ops=ops) if paths else []
        self._probings: dict[str, list[Probing]] = {}
        self._attribute_values: dict[str, dict[str, list[object]]] = {}

    @cached_property
    def fused(self) -> list[str]:
        """A vendor's ops with a `reference`, which are checked alone and cannot be steps."""
        return sorted({it.op for it in self._own if isinstance(it.definition, Composite) and it.definition.is_fused})

    @cached_property
    def patterns(self) -> list[Specimen]:
        files = [path for path in self._shipped.values() if path.parent.name == FAMILY]
        checks = [check for path in files for check in load_file(path, probes=False, tier=Tier.STANDARD)] + self._own
        found = [_specimen(it, self.ops) for it in checks if is_graph(it.definition) and it.kind is CheckKind.FORWARD]
        return [it for it in found if it and len(it.graph.steps) <= _LONGEST_PATTERN and not it.graph.has_control_flow]

    def probings(self, name: str) -> list[Probing]:
        """Each is a way to make inputs for the op, forward."""
        if name not in self._probings:
            checks = [check for check in self._own if check.op == name and not is_graph(check.definition)]
            if name in catalogue():
                checks += load_file(self._shipped[name], tier=Tier.STANDARD)
            elif name in self.ops and not checks and not any(it.required for it in self.ops[name].attrs.values()):
                checks += Expansion(self.ops[name]).expand(ProbeSpec.model_validate("all"), place_of(self.ops[name]))
            self._probings[name] = [it.build for it in checks if isinstance(it.build, Probing) and not it.kind.order]
        return self._probings[name]

    def attribute_values(self, name: str) -> dict[str, list[object]]:
        """Those that the op's probes use."""
        if name not in self._attribute_values:
            values: dict[str, dict[str, object]] = defaultdict(dict)
            for probing in self.probings(name):
                for key, value in probing.scene.attrs.items():
                    values[key][repr(value)] = value
            self._attribute_values[name] = {key: list(seen.values()) for key, seen in values.items()}
        return self._attribute_values[name]


def _specimen(check: Check, ops: Mapping[str, Op]) -> Specimen | None:
    assert isinstance(check.definition, Composite)
    sample = check.build()[0]
    if is_random(check.definition, sample.attrs):  # a hunt can neither shrink nor blame such a graph
        return None
    if sample.raises or sum(array.size for array in sample.flat_inputs().values()) > _LARGEST_PATTERN:
        return None
    graph = check.definition.graph(sample.attrs)
    return Specimen(check.op, graph, ops, check.dtype, sample.flat_inputs(), sample.constants, sample.shuffled)
