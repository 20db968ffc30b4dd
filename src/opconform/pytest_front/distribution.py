"""Under xdist, all the checks of an op go to one node, which can then compile them in batches."""

from __future__ import annotations

import re
from typing import Any

from xdist.scheduler import LoadScheduling

_CHECK_NODE = re.compile(r"(.*::[^/:\[]+)/[^/]+/[^/]+/\w+\[.+\]")


class OpScheduling(LoadScheduling):  # type: ignore[misc]
    """xdist's usual scheduling, except that a share does not end in the middle of an op."""

    def _send_tests(self, node: Any, num: int) -> None:
        if 0 < num < len(self.pending) and (op := self._op_at(num - 1)):
            while num < len(self.pending) and self._op_at(num) == op:
                num += 1
        super()._send_tests(node, num)

    def _op_at(self, position: int) -> str | None:
        found = _CHECK_NODE.fullmatch(self.collection[self.pending[position]])
        return found[1] if found else None
