"""Find the in-place operators that change more than their result. Our graphs have no shared memory."""

from __future__ import annotations

import re
from collections.abc import Sequence

from opconform.model.source import ModelNode

_VIEWS = """alias as_strided chunk detach diagonal expand flatten mT movedim narrow numpy_T permute reshape select slice
split split_with_sizes squeeze t transpose unbind unflatten unsqueeze view view_as"""
_GIVES_VIEW = re.compile(rf"aten\.({'|'.join(_VIEWS.split())})\.")
_UPDATES = re.compile(r"aten\.(?!detach_)(\w*[^_]_|__i\w+__)\.")


def updates_of_views(nodes: Sequence[ModelNode], outputs: Sequence[str]) -> set[ModelNode]:
    """Those after which the updated memory is still read by an older name."""
    last_read = {name: at for at, node in enumerate(nodes) for name in node.inputs} | dict.fromkeys(outputs, len(nodes))
    sharing: dict[str, list[str]] = {}
    found = set()
    for at, node in enumerate(nodes):
        updates = _UPDATES.match(node.op)
        if node.inputs and (updates or _GIVES_VIEW.match(node.op)):
            names = sharing.setdefault(node.inputs[0], [node.inputs[0]])
            if updates and any(last_read.get(name, 0) > at for name in names):
                found.add(node)
            names.extend(node.outputs)
            sharing.update(dict.fromkeys(node.outputs, names))
    return found
