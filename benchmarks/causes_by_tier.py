"""Count the causes in the shipped baselines that each tier has a check for. It runs no backend."""

from __future__ import annotations

from collections.abc import Sequence

from opconform import shipped
from opconform.gate.baseline import Baseline, load_baselines
from opconform.suite.check import Tier
from opconform.suite.load import load_checks

GROUPS = (("torch", "tensorflow", "mindspore", "onnxruntime"), ("jax", "tvm", "openvino"))
TIERS = (Tier.SMOKE, Tier.QUICK, Tier.STANDARD)


def causes(baselines: Sequence[Baseline], checks: Sequence[str]) -> set[str]:
    claims = (
        it for layer in baselines for check in checks for it in layer.near(check) if it.rule.check_globs.match(check)
    )
    return {it.cause for it in claims if it.rule.status.failed and it.entry.category != "unsupported"}


def main() -> None:
    groups = [load_baselines([shipped.BASELINES / f"{name}.yaml" for name in names]) for names in GROUPS]
    print(f"| Tier | Checks | {' | '.join(', '.join(names) for names in GROUPS)} |\n|---|--:|--:|--:|")
    for tier in TIERS:
        checks = [check.id for check in load_checks(tier=tier)]
        print(f"| `{tier.value}` | {len(checks):,} | {' | '.join(str(len(causes(it, checks))) for it in groups)} |")


if __name__ == "__main__":
    main()
