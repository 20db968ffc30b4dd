"""Word what went wrong in a run, where no one check is at fault."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from opconform.filtering import Filter
from opconform.results.records import ANY, Incident, Status
from opconform.worker import Target
from opconform.worker.errors import is_device_error
from opconform.worker.messages import Call, Reply

_ANY_TARGET = Target(ANY, ANY)
_OPS_NAMED = 8


def incident(
    when: str, backend: str, reply: Reply, target: Target = _ANY_TARGET, *, log: str = "", warning: bool = False
) -> Incident:
    """`when` and the way in which it went wrong make the id, so that a baseline which knows one way hides no other."""
    ending = re.search(r"SIG[A-Z0-9]+|code \d+|memory limit", reply.message) if reply.outcome == "crash" else None
    how = ending[0].replace(" ", "-") if ending else "device" if is_device_error(reply.message) else reply.outcome
    return Incident(
        id=Incident.id_for(when, how),
        backend=backend,
        **vars(target),
        status=Status(reply.outcome),
        message=reply.message,
        log=log,
        warning=warning,
    )


def raised_in_batch(backend: str, target: Target, error: str) -> Incident:
    """A compiler may fairly decline a large graph, but a device must not fail on one."""
    reply = Reply("error", message=f"a batch raised what none of its programs raises alone: {error}")
    return incident("batch", backend, reply, target, warning=not is_device_error(error))


def idle_flags(wanted: Filter, offered: Collection[str]) -> list[Incident]:
    idle = " or ".join(wanted.idle(offered))
    reply = Reply("unmapped", message=f"no check matches {idle}")
    return [incident("selection", ANY, reply, warning=True)] if idle else []


def nothing_reused(why: str) -> list[Incident]:
    reply = Reply("unmapped", message=f"no verdict is reused: {why}")
    return [incident("reuse", ANY, reply, warning=True)] if why else []


def describe_batch(calls: Sequence[Call]) -> str:
    ops = list(dict.fromkeys(call.op for call in calls))
    return f"a batch of {len(calls)} calls ({', '.join(ops[:_OPS_NAMED] + ['...'] * (len(ops) > _OPS_NAMED))})"
