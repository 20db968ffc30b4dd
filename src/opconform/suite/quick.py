"""The quick tier: those checks of the standard tier that find the most for their cost.

The cost is in compiling. One program serves all the `values` probes of a dtype, so they are cheap; another shape,
attribute or dtype is another program, and a graph shares a compilation with nothing.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from opconform.dtypes import HALVES
from opconform.reference.graphs.composite import is_graph
from opconform.suite.check import Check, CheckKind, Tier
from opconform.suite.probes.expand import Probing

T = TypeVar("T")

# Checks that show a defect of a main framework which the rules miss. `benchmarks/causes_by_tier.py` chooses them.
WITNESS_FILE = Path(__file__).with_name("witnesses.txt")
WITNESSES = set(WITNESS_FILE.read_text(encoding="utf-8").split())
_EMPTY = ("empty", "empty-rows")
_OF_THE_LOOP = ("empty", "layouts", "lengths", "broadcasting")
_PLAIN = ("ordinary", "every-bit")
_OTHER_DTYPES = ("int64", "uint8", "complex64")  # the ends of the integers, where they overflow or are packed
_BY_ORDER = (CheckKind.FORWARD, CheckKind.GRAD, CheckKind.GRADGRAD)


def quick_share(checks: Sequence[Check]) -> list[Check]:
    """Of one document's checks, which reach up to the standard tier."""
    standard = [check for check in checks if Tier.STANDARD.includes(check.tier)]
    if standard and is_graph(standard[0].definition):
        chosen = set(standard[:1])
    else:
        chosen = {*_written(standard), *_probed(standard)}
    return [it for it in standard if it in chosen or it.id in WITNESSES or Tier.QUICK.includes(it.tier)]


def has_witness(op: str) -> bool:
    return any(it.startswith(f"{op}/") for it in WITNESSES)


def _written(checks: Sequence[Check]) -> Iterator[Check]:
    """Each case in its first dtype."""
    first: dict[str, str] = {}
    for check in checks:
        if not isinstance(check.build, Probing) and first.setdefault(check.case, check.dtype) == check.dtype:
            yield check


def _probed(checks: Sequence[Check]) -> Iterator[Check]:
    """A probe counts once for each dtype and kind of check, with the first entry that uses it."""
    probed = [(it, it.build.probe) for it in reversed(checks) if isinstance(it.build, Probing) and it.kind in _BY_ORDER]
    if not probed:
        return
    first = {(probe.name, check.dtype, check.kind): (check, probe) for check, probe in probed}
    dtypes = [check.dtype for check, _ in reversed(probed)]
    main = "float32" if "float32" in dtypes else dtypes[0]
    op, others = checks[0].op, [dtype for dtype in _OTHER_DTYPES if dtype in dtypes]
    half = _picked(op, [dtype for dtype in HALVES if dtype in dtypes] or [main])
    # Elementwise ops share their loop, and have a formula for each dtype. With the others it is the reverse.
    is_elementwise = bool(checks[0].definition and checks[0].definition.elementwise)
    others = others if is_elementwise else [_picked(op, others or [main])]
    shapes = [_picked(op, _OF_THE_LOOP + ("",) * len(_OF_THE_LOOP))] if is_elementwise else _EMPTY
    for (name, dtype, kind), (check, probe) in first.items():
        is_values = probe.group == "values"
        if kind is CheckKind.FORWARD:
            wanted = is_values and dtype in (main, *others)
            wanted |= (name in shapes and dtype == main) or (name in _PLAIN and dtype == half)
        elif kind is CheckKind.GRAD:
            wanted = (is_values and dtype == main) or (name, dtype) == ("long", half)
        else:
            wanted = is_values and dtype == main and is_elementwise
        if wanted:
            yield check


def _picked(op: str, choices: Sequence[T]) -> T:
    """By the op's name, so that every choice has its turn among many ops."""
    return choices[zlib.crc32(op.encode()) % len(choices)]
