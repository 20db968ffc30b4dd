"""Every fault of every module here, the generic ones first."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from opconform.modules import modules_of
from opconform.selftest.faults.fault import Fault


@cache
def all_faults() -> tuple[Fault, ...]:
    """A module holds faults by name, or makes them in `faults()`.

    Its `CANNOT_SHOW` takes ops out of other modules' faults, in rows of (faults, ops, reason).
    """
    modules = modules_of("opconform.selftest.faults")
    written = [item for module in modules for item in vars(module).values() if isinstance(item, Fault)]
    made = [item for module in modules if hasattr(module, "faults") for item in module.faults()]
    by_name = {fault.name: fault for fault in written + made}
    if len(by_name) < len(set(written + made)):
        raise RuntimeError("two faults have the same name")
    for names, ops, reason in (row for module in modules for row in getattr(module, "CANNOT_SHOW", ())):
        for name in names.split():
            by_name[name] = replace(by_name[name], scope=by_name[name].scope.but(ops, reason))
    return tuple(sorted(by_name.values(), key=lambda fault: not fault.generic))
