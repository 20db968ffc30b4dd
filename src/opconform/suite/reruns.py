"""A case's `reruns`: other values for some of its inputs, on which the same compiled program runs again."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from opconform.documents import Document
from opconform.errors import suggest
from opconform.suite.format import CaseSpec
from opconform.suite.inputs import MAX_CASE_ELEMENTS, Fed, Inputs
from opconform.suite.tensors import read_tensor

MAX_RERUNS = 16


def read_reruns(spec: CaseSpec, inputs: Inputs, case: Document, sizes: Mapping[str, int]) -> list[Inputs]:
    if not spec.reruns:
        return []
    source = case.at("reruns")
    if len(spec.reruns) > MAX_RERUNS or inputs.size * len(spec.reruns) > MAX_CASE_ELEMENTS:
        raise source.error(f"the reruns are beyond the limit of {MAX_RERUNS}, or of {MAX_CASE_ELEMENTS:,} elements")
    if spec.raises or spec.expected is not None or spec.expected_grad is not None:
        raise source.error("a case that states its answer has no reruns", "give each set of values a case of its own")
    if any(kind.by_differences for kind in spec.checks):
        raise case.at("checks").error("finite differences are taken at one set of values", "use grad or gradgrad")
    by_name = {fed.name: fed for fed in inputs.tensors}
    found = []
    for at, stated in enumerate(spec.reruns):
        for name in stated.keys() - by_name.keys():
            raise source.at(at, name).error(f"the case has no input '{name}'", suggest(name, by_name))
        changed = {name: _changed(by_name[name], source.at(at, name), at, sizes) for name in stated}
        found.append(replace(inputs, tensors=tuple((by_name | changed).values())))
    return found


def _changed(fed: Fed, source: Document, rerun: int, sizes: Mapping[str, int]) -> Fed:
    """With the dtype and the layout that the input has. Random values get a seed of their own."""
    if fed.constant:
        raise source.error(f"'{fed.name}' is constant, so it cannot change from run to run")
    written, first = read_tensor(source, f"{fed.name} of rerun {rerun + 1}", sizes), fed.written
    if written.shape != first.shape or written.spec.model_fields_set & {"dtype", "layout", "constant", "scalar"}:
        raise source.error(f"a rerun changes only the values of '{fed.name}', whose shape is {list(first.shape)}")
    kept = {key: getattr(first.spec, key) for key in ("shape", "dtype", "layout")}
    return replace(fed, written=replace(written, spec=written.spec.model_copy(update=kept)))
