"""What a case states about the answer: its outputs, its derivatives, and the directions that those are taken in."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from opconform.documents import Document
from opconform.dtypes import is_exact
from opconform.errors import suggest
from opconform.suite.format import Outputs
from opconform.suite.inputs import Fed, Inputs
from opconform.suite.literals import first_misfit
from opconform.suite.tensors import Written, read_tensor


@dataclass(frozen=True, eq=False)
class Answers:
    outputs: tuple[Written, ...]
    gradients: dict[Fed, Written]
    cotangents: tuple[Written, ...]
    tangents: dict[Fed, Written]
    output_tangents: tuple[Written, ...]


def read_answers(case: Document, inputs: Inputs, sizes: Mapping[str, int]) -> Answers:
    answers = Answers(
        _per_output(case, "expected", sizes),
        _per_input(case, "expected_grad", "gradient", inputs, sizes),
        _per_output(case, "cotangent", sizes),
        _per_input(case, "tangent", "tangent", inputs, sizes),
        _per_output(case, "expected_tangent", sizes),
    )
    expected = (*answers.outputs, *answers.gradients.values(), *answers.output_tangents)
    for written in expected:
        if written.random:
            raise written.source.error("an expected value cannot be random", "leave it out to use the reference")
    for written in (*expected, *answers.cotangents, *answers.tangents.values()):
        if written.spec.layout:
            raise written.source.at("layout").error("only an input has a layout")
        if written.spec.constant or written.spec.scalar:
            raise written.source.error("only an input can be constant")
    return answers


def holder(written: Written, check_dtype: str) -> str:
    """The dtype in which to hold an expected output, without loss. Only the reference knows the output's own."""
    if written.spec.dtype:
        return written.spec.dtype
    values = written.witnesses()
    if values and all(isinstance(value, bool) for value in values):
        return "bool"
    if is_exact(check_dtype) or any(isinstance(value, int) and float(value) != value for value in values):
        for dtype in (check_dtype, "int64", "uint64"):
            if is_exact(dtype) and not first_misfit(values, dtype, rounded=False):
                return dtype
    return "complex128" if any(isinstance(value, complex) for value in values) else "float64"


def _per_output(case: Document, key: str, sizes: Mapping[str, int]) -> tuple[Written, ...]:
    if case.data.get(key) is None:
        return ()
    source = case.at(key)
    if not (isinstance(source.data, dict) and "outputs" in source.data):
        return (read_tensor(source, key, sizes),)
    count = len(source.validate(Outputs).outputs)
    return tuple(read_tensor(source.at("outputs", position), f"{key}[{position}]", sizes) for position in range(count))


def _per_input(case: Document, key: str, what: str, inputs: Inputs, sizes: Mapping[str, int]) -> dict[Fed, Written]:
    by_name = {fed.name: fed for fed in inputs.tensors}
    parts: dict[str, Document] = {}
    for name, given in (case.data.get(key) or {}).items():
        source = case.at(key, name)
        if f"{name}[0]" in by_name and isinstance(given, list):
            parts |= {f"{name}[{position}]": source.at(position) for position in range(len(given))}
        else:
            parts[name] = source
    found = {}
    for name, source in parts.items():
        if name not in by_name:
            raise source.error(f"there is no input '{name}' to have a {what}", suggest(name, by_name))
        fed, written = by_name[name], read_tensor(source, name, sizes)
        if written.shape != fed.written.shape and (key != "tangent" or written.shape):  # one number fills a tangent
            raise source.error(f"the {what} has shape {list(written.shape)}, but {name} has {list(fed.written.shape)}")
        found[fed] = written
    return found
