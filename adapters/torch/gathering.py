"""Have inductor call the C++ compiler a few times for a batch, not once for each program.

Inductor ends a C++ file at each call of an ATen kernel, and a file takes about a second to compile however little is
in it. This interleaves independent programs so that generated loops stand together. It runs after fusion, so the loops
are the ones that a user gets. Each program keeps its own order, since inductor does not record every dependency between
a write and the reads of an alias.
"""

from __future__ import annotations

from typing import Any

from torch._inductor import config

try:
    from torch._inductor import custom_graph_pass
except ImportError:  # before 2.6
    custom_graph_pass = None

_SchedulerPass: Any = getattr(custom_graph_pass, "CustomSchedulerPass", object)


class Gather(_SchedulerPass):  # type: ignore[misc]
    def __call__(self, steps: list[Any]) -> list[Any]:
        """Sort steps, given in a valid order, into alternating rounds: ATen calls in even ones, loops in odd ones."""
        latest: dict[str, int] = {}
        rounds = []
        for step, program in zip(steps, _programs(steps)):
            earliest = latest.get(program, 0)
            latest[program] = earliest if (earliest % 2 == 0) == step.is_extern() else earliest + 1
            rounds.append(latest[program])
        return [step for _, step in sorted(zip(rounds, steps), key=lambda pair: pair[0])]

    def uuid(self) -> Any:
        """Part of the key of inductor's cache."""
        return custom_graph_pass.get_hash_for_files((__file__,))


def _programs(steps: list[Any]) -> list[str]:
    """A name for each step, which is the same for all that a buffer or a dependency connects."""
    merged: dict[str, str] = {}

    def root(name: str) -> str:
        while name in merged:
            name = merged[name]
        return name

    for step in steps:
        buffers = (*step.get_buffer_names(), *(access.name for access in step.read_writes.reads_and_writes()))
        own = root(step.get_name())
        linked = {root(name) for name in (*step.get_operation_names(), *step.ancestors, *buffers)}
        merged.update(dict.fromkeys(linked - {own}, own))
    return [root(step.get_name()) for step in steps]


def settings() -> dict[str, Any]:
    """Inductor's settings for this; none where PyTorch lacks the hook, or where a vendor's own pass is in it."""
    if _SchedulerPass is object or config._post_fusion_custom_pass is not None:
        return {}
    return {"_post_fusion_custom_pass": Gather(), "reorder_for_peak_memory": False}
