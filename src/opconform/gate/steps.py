"""A graph that fails only by an inaccuracy of its ops, which a baseline knows, is no new finding."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from opconform.gate.baseline import Baseline, Claim
from opconform.results.records import FaultyStep, Header, Kind, Record, Status


def excusing(layers: Sequence[Baseline], record: Record, header: Header) -> list[Claim]:
    """A rule for each step that is to blame, or nothing if one has none."""
    blame = record.blame
    if record.status is not Status.FAIL or blame is None or blame.culprit != "op":
        return []
    found = [next(_covering(layers, step, record.target, header), None) for step in blame.steps]
    return [claim for claim in found if claim] if all(found) else []


def _covering(layers: Sequence[Baseline], step: FaultyStep, target: str, header: Header) -> Iterator[Claim]:
    """Rules for any case of the step's op, in its dtype and derivative."""
    for layer in reversed(layers):
        for claim in layer.claims:
            if _admits(claim, step) and claim.applies(target, header):
                cases = {"".join(glob.split("/")[1:2]) for glob in claim.rule.check_globs.atoms}
                if any(claim.rule.includes(f"{step.op}/{case}/{step.dtype}/{step.check}", target) for case in cases):
                    yield claim


def _admits(claim: Claim, step: FaultyStep) -> bool:
    """Whether the claim excuses this step of a graph.

    Only a known inaccuracy does, as it holds for any inputs. A known bug may be one that these inputs do not meet.
    """
    rule = claim.rule
    kinds = (Kind.INACCURATE, Kind.WRONG) if claim.entry.category == "accuracy" else (Kind.INACCURATE,)
    if not (rule.status is step.status is Status.FAIL and rule.kind in kinds and step.kind in kinds):
        return False
    as_mild = kinds.index(step.kind) <= kinds.index(rule.kind)
    return as_mild and (not rule.ceiling or (step.error or 0) <= rule.ceiling)
