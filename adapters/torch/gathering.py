"""Have inductor call the C++ compiler a few times for a batch, not once for each program.

Inductor ends a C++ file at each call of an ATen kernel, and a file takes about a second to compile however little is
in it. This reorders independent steps so that generated loops stand together. It runs after fusion, so the loops are
the ones that a user gets.
"""

from __future__ import annotations

from typing import Any

from torch._inductor import config, custom_graph_pass

_SchedulerPass: Any = getattr(custom_graph_pass, "CustomSchedulerPass", object)


class Gather(_SchedulerPass):  # type: ignore[misc]
    def __call__(self, steps: list[Any]) -> list[Any]:
        """Sort steps, given in a valid order, into alternating rounds: ATen calls in even ones, loops in odd ones."""
        rounds: dict[str, int] = {}
        for step in steps:
            earliest = max((rounds.get(name, 0) for name in step.ancestors), default=0)
            fits = (earliest % 2 == 0) == step.is_extern()
            rounds.update(dict.fromkeys(step.get_operation_names(), earliest if fits else earliest + 1))
        return sorted(steps, key=lambda step: max(rounds[name] for name in step.get_operation_names()))

    def uuid(self) -> Any:
        """Part of the key of inductor's cache."""
        return custom_graph_pass.get_hash_for_files((__file__,))


def settings() -> dict[str, Any]:
    """Inductor's settings for this; none where PyTorch lacks the hook, or where a vendor's own pass is in it."""
    if _SchedulerPass is object or config._post_fusion_custom_pass is not None:
        return {}
    return {"_post_fusion_custom_pass": Gather(), "reorder_for_peak_memory": False}
