"""Holds an adapter's declared routes to traces of its framework.

A call is native if all the kernels that compute with its inputs come from one place in the binding: the framework's
function may run many, and the binding may lay out and convert tensors around it.
"""

import sys
from collections import defaultdict
from typing import NamedTuple

import numpy as np
import pytest

from opconform import shipped
from opconform.gate.baseline import load_baselines
from opconform.reference.graphs.composite import Composite
from opconform.suite.check import CheckKind
from opconform.suite.load import load_checks
from opconform.verdict.expecting import pose
from opconform.worker import Target
from opconform.worker.lowering import Unmapped, lower, route_of


class Kernel(NamedTuple):
    name: str
    place: tuple  # in the binding
    takes: list
    gives: list


def place_in(frames):
    """Of (code, instruction) pairs, those of the adapters."""
    return tuple((code, at) for code, at in frames if code.co_filename.startswith(str(shipped.ADAPTERS)))


def launched(name, takes, gives):
    """A kernel that is running now."""
    frame, frames = sys._getframe(), []
    while frame := frame.f_back:
        frames.append((frame.f_code, frame.f_lasti))
    return Kernel(name, place_in(frames), _flat(takes), _flat(gives))


def _flat(values):
    return [it for value in values for it in _flat(value)] if isinstance(values, list | tuple) else [values]


def working(inputs, kernels, fitting, transposing, measuring=""):
    """By place, the kernels that compute with what comes of the inputs' elements.

    Those that only give a tensor another shape or dtype never count, and a change of layout only where that is all.
    """
    fitting, transposing, measuring = fitting.split(), transposing.split(), measuring.split()
    derived, found, layouts = set(map(id, inputs)), defaultdict(list), defaultdict(list)
    for it in kernels:
        if it.name not in measuring and not (inputs and derived.isdisjoint(map(id, it.takes))):
            derived.update(map(id, it.gives))
            if it.name not in fitting:
                (layouts if it.name in transposing else found)[it.place].append(it.name)
    return list((found or layouts).values())


def forms():
    """A valid call of each form in the written cases, in float32 where a case has that."""
    checks = [it for it in load_checks(probes=False) if it.kind is CheckKind.FORWARD]
    by_case, seen = {(it.op, it.case): it for it in sorted(checks, key=lambda it: it.dtype == "float32")}, set()
    for check in by_case.values():
        for sample in () if isinstance(check.definition, Composite) else check.build():
            arrays = sample.flat_inputs()
            form = check.op, check.dtype, repr(sample.attrs), *((name, it.ndim) for name, it in arrays.items())
            if not (form in seen or sample.raises or sample.constants or sum(map(np.size, arrays.values())) > 5000):
                seen.add(form)
                yield check.id, pose(check, check.definition, sample).call(alone=False, trace=False, shapes=())


def assert_routes_are_true(adapter, places):
    """`places(function, arguments)` runs a function, and gives its `working` kernels."""
    target, wrong, traced = Target("eager", "cpu"), {}, defaultdict(list)
    baselines = load_baselines([f"shipped:{adapter.name}"])
    for name, call in forms():
        if any(it.expects_death(name, f"{adapter.name}/eager/cpu") for it in baselines):
            continue
        try:
            route, function = route_of(adapter, call), adapter.function([lower(adapter, call, target)])
            found = places(function, [adapter.to_native(it, target) for it in call.tensors])
        except Unmapped:
            continue
        except Exception:  # a refusal or a defect, which is the baseline's business
            traced[call.op] += []
            continue
        traced[call.op] += found
        if route == "native" and len(found) > 1:
            wrong[name] = f"it is declared native, and its calls run {found}"
    if wrong:
        pytest.fail("\n".join(f"{name}: {what}" for name, what in wrong.items()), pytrace=False)
    unseen = [op for op, found in traced.items() if not found]
    assert len(unseen) < len(traced) / 10, f"of {len(traced)} ops, no kernel was seen at work in {unseen}"
