"""Tell a user's custom op from the op of the same name that the catalogue has gained since."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import numpy as np

from opconform.dtypes import Array, float_format, is_exact, widen
from opconform.reference.additions import is_later_name
from opconform.reference.bounds.limits import TooLarge
from opconform.reference.bounds.setting import SAFETY, Setting, precision_of
from opconform.reference.evaluate import Bounded, evaluate
from opconform.reference.op import InvalidInput, Op, Undefined, catalogue
from opconform.reference.random.laws import draws_numbers
from opconform.suite.check import Check, Sample, Tolerance


def means_the_same(custom: Iterable[Check], shipped: Iterable[Check], op: Op) -> bool:
    """Of one document, read both ways: whether a binding gets the same inputs, and the reference bears the case out."""
    for own, other in zip(custom, shipped, strict=True):
        for written, sample in zip(own.build(), other.build(), strict=True):
            forms = [[(name, array.dtype) for name, array in it.flat_inputs().items()] for it in (written, sample)]
            in_turn = list(written.inputs) == [declared.name for declared in op.inputs][: len(written.inputs)]
            if not (in_turn and forms[0] == forms[1] and _is_borne_out(op, sample, other)):
                return False
    return True


def taken_names(checks: Iterable[Check], ops: Mapping[str, Op]) -> set[str]:
    """Of the catalogue's later ops, those whose name these checks or this configuration give another meaning."""
    meanings = {*((check.op, check.definition) for check in checks), *ops.items()}
    return {name for name, op in meanings if is_later_name(name) and op is not catalogue()[name]}


def _is_borne_out(op: Op, sample: Sample, check: Check) -> bool:
    try:
        results = evaluate(op, sample.inputs, sample.attrs, (), Setting(check.dtype, precision_of(check.dtype)))
    except (InvalidInput, Undefined, TooLarge):
        return sample.raises
    if sample.raises or sample.expected is None:
        return not sample.raises
    if draws_numbers(op, sample.attrs):  # no table bears out a random result
        return False
    return len(results) == len(sample.expected) and all(
        _agree(result, stated, check.tolerance or Tolerance())
        for result, stated in zip(results, sample.expected, strict=True)
    )


def _agree(result: Bounded, stated: Array, tolerance: Tolerance) -> bool:
    if stated.shape != result.value.shape:
        return False
    value, stated = widen(result.value) * 1.0, widen(stated) * 1.0
    ulp = 0.0 if is_exact(result.dtype) else float_format(result.dtype).ulp(value)
    room = tolerance.atol + (tolerance.ulp + 0.5) * ulp + SAFETY * np.nan_to_num(result.error, nan=1e300)
    return bool(np.isclose(value, stated, tolerance.rtol, room, equal_nan=True).all())
