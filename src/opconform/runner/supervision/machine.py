"""What the host's hardware is, and how much of its memory a process holds."""

from __future__ import annotations

import os
import platform
import re
from functools import cache
from pathlib import Path

from opconform.results.records import Hardware

# The instruction sets by which frameworks choose their kernels.
_KERNEL_FEATURES = re.compile(r"sse4_\d|avx\w*|amx\w*|fma|f16c|asimd\w*|neon|sve\w*|sme(?!p)\w*|bf16|i8mm|fphp|vsx")


def hardware() -> Hardware:
    first_cpu = _read("/proc/cpuinfo").partition("\n\n")[0]
    fields = {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in first_cpu.splitlines())}
    flags = (fields.get("flags") or fields.get("Features") or "").split()
    if not flags and platform.machine() in ("arm64", "aarch64"):
        flags = ["asimd"]  # part of the architecture
    return Hardware(
        system=platform.system(),
        machine=platform.machine(),
        cpu=fields.get("model name") or platform.machine(),
        features=tuple(sorted(filter(_KERNEL_FEATURES.fullmatch, flags))),
    )


@cache
def total_memory() -> int:
    """In bytes; in a container, its share."""
    shares = [_read(f"/sys/fs/cgroup/{name}").strip() for name in ("memory.max", "memory/memory.limit_in_bytes")]
    return min([os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"), *map(int, filter(str.isdigit, shares))])


def resident_memory(pid: int, exact_above: int = 0) -> int:
    """The bytes that a process and its descendants hold; 0 where there is no /proc.

    Counting the pages that they share only once is slow, so a figure up to `exact_above` may be too high.
    """
    sizes = {member: _resident(member) for member in _family(pid)}
    if len(sizes) == 1 or sum(sizes.values()) <= exact_above:
        return sum(sizes.values())
    return max(*sizes.values(), sum(map(_proportional, sizes)))


def _family(pid: int) -> list[int]:
    return [pid, *(it for child in _read(f"/proc/{pid}/task/{pid}/children").split() for it in _family(int(child)))]


def _resident(pid: int) -> int:
    pages = _read(f"/proc/{pid}/statm").split()
    return int(pages[1]) * os.sysconf("SC_PAGE_SIZE") if pages else 0


def _proportional(pid: int) -> int:
    """Each page is divided among the processes that share it."""
    found = re.search(r"(?m)^Pss:\s+(\d+) kB", _read(f"/proc/{pid}/smaps_rollup"))
    return int(found[1]) << 10 if found else _resident(pid)


def _read(path: str) -> str:
    try:
        return Path(path).read_text(errors="replace")
    except OSError:
        return ""
