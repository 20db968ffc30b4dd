"""Count the causes in the shipped baselines that each tier has a failing check for. It runs no backend."""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from opconform import shipped
from opconform.gate.baseline import load_baselines
from opconform.reference.graphs.composite import is_graph
from opconform.results.records import Status
from opconform.suite import quick
from opconform.suite.check import Check, Tier
from opconform.suite.load import load_checks
from opconform.verdict.trial import Trial

MAIN, OTHERS = ("torch", "tensorflow", "mindspore", "onnxruntime"), ("jax", "tvm", "openvino")
# Costs are in programs that share a compilation.
ALONE, RESTART, ELEMENTS_A_PROGRAM = 8, 30, 50_000
MOST_PER_CAUSE = 20

Shown = Mapping[str, Mapping[str, Status]]  # by check: the causes that it shows, and how


def shown_by(checks: Sequence[Check], backends: Sequence[str]) -> Shown:
    shown: dict[str, dict[str, Status]] = defaultdict(dict)
    for baseline in load_baselines([shipped.BASELINES / f"{name}.yaml" for name in backends]):
        targets = [target for recording in baseline.content.recorded.values() for target in recording.targets]
        for check in checks:
            for claim in baseline.near(check.id):
                is_defect = claim.rule.status.failed and claim.entry.category != "unsupported"
                if is_defect and any(claim.rule.includes(check.id, target) for target in targets):
                    shown[check.id][claim.cause] = claim.rule.status
    return shown


def causes(shown: Shown, checks: Iterable[Check]) -> set[str]:
    return {cause for check in checks for cause in shown.get(check.id, ())}


def cost(check: Check, statuses: Iterable[Status]) -> float:
    trial = Trial(check)
    forms = {(repr(call.attrs), *((it.dtype, it.shape, it.layout) for it in call.tensors)) for call in trial.calls}
    is_alone = is_graph(check.definition) or any(call.constants or call.shapes for call in trial.calls)
    programs = len(forms) * (ALONE if is_alone else 1) * (1 + check.kind.order / 2)
    restarts = sum(status in (Status.CRASH, Status.TIMEOUT) for status in statuses)
    return programs + RESTART * restarts + trial.elements / ELEMENTS_A_PROGRAM


def witnesses(standard: Sequence[Check], by_rules: Sequence[Check], shown: Shown) -> list[str]:
    """Greedily, the cheapest checks for the causes that the rules miss."""
    missed = causes(shown, standard) - causes(shown, by_rules)
    costs = {it.id: cost(it, shown[it.id].values()) for it in standard if missed & shown.get(it.id, {}).keys()}
    chosen = []
    while prices := {it: costs[it] / count for it in costs if (count := len(missed & shown[it].keys()))}:
        if prices[best := min(prices, key=prices.__getitem__)] > MOST_PER_CAUSE:
            break
        chosen.append(best)
        missed -= shown[best].keys()
    return sorted(chosen)


def quick_tier(with_witnesses: Iterable[str]) -> list[Check]:
    quick.WITNESSES.clear()
    quick.WITNESSES.update(with_witnesses)
    return load_checks(tier=Tier.QUICK)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choose", action="store_true", help="first choose the quick tier's witnesses anew")
    choose, listed = parser.parse_args().choose, set(quick.WITNESSES)
    standard, by_rules = load_checks(tier=Tier.STANDARD), quick_tier(())
    groups = [shown_by(standard, backends) for backends in (MAIN, OTHERS)]
    if choose:
        listed = witnesses(standard, by_rules, groups[0])
        quick.WITNESS_FILE.write_text("".join(f"{it}\n" for it in listed))
    tiers = {
        "`smoke`": load_checks(tier=Tier.SMOKE),
        "`quick`, by its rules alone": by_rules,
        "`quick`": quick_tier(listed),
        "`standard`": standard,
    }
    print(f"| Tier | Checks | {', '.join(MAIN)} | {', '.join(OTHERS)} |\n|---|--:|--:|--:|")
    for name, checks in tiers.items():
        counts = [(len(causes(shown, checks)), len(causes(shown, standard))) for shown in groups]
        print(f"| {name} | {len(checks):,} | {' | '.join(f'{it} ({it / all_:.0%})' for it, all_ in counts)} |")


if __name__ == "__main__":
    main()
