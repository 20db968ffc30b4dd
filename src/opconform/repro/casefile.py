"""Write a check of one sample as a case file."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from opconform.dtypes import Array, dtype_of
from opconform.reference.evaluate import differentiable_inputs
from opconform.reference.graphs.composite import Composite
from opconform.repro.literals import Literals
from opconform.repro.sizes import sizes_of
from opconform.suite.check import Check, CheckKind, Sample


def case_text(check: Check, name: str, description: str, literals: Literals) -> str:
    *_, sample = samples = check.build()
    sizes = [sizes_of(it) or {} for it in samples]
    values = {key: list(dict.fromkeys(it[key] for it in sizes)) for key in sizes[0]}
    lines = [
        f"description: {_plain(description)}",
        f"dtypes: [{check.dtype}]",
        f"checks: [{check.kind.value}]",
        *([f"attrs: {_plain(dict(sample.attrs))}"] if sample.attrs else []),
        *([f"sizes: {_plain(values)}"] if values else []),
        *(["inputs:"] if sample.inputs else []),
        *_inputs(check, sample, literals, once=len(samples) == 1),
        *_answers(check, sample, literals),
    ]
    if check.tolerance:
        stated = {key: value for key, value in vars(check.tolerance).items() if value}
        lines.append(f"tolerance: {_plain(stated or {'atol': 0})}")
    if check.step:
        lines.append(f"step: {check.step!r}")
    if check.kernels:
        lines.append(f"kernels: {_plain(dict(check.kernels))}")
    head = f"op: {_plain(check.op)}\n"
    if isinstance(op := check.definition, Composite):
        head += f"{'reference' if op.is_fused else 'graph'}: |\n{textwrap.indent(op.text.strip(), '  ')}\n"
    return f"{head}cases:\n  - name: {_plain(name)}\n" + "".join(f"    {line}\n" for line in lines)


def _inputs(check: Check, sample: Sample, literals: Literals, *, once: bool) -> Iterator[str]:
    op = check.definition
    usual = {declared.name: declared.dtype(check.dtype) for declared in op.inputs} if op else {}

    def tensor(name: str, array: Array, *, typed: bool = False) -> str:
        whole = name.partition("[")[0]
        keys = {"dtype": dtype_of(array)} if typed or dtype_of(array) != usual.get(whole, check.dtype) else {}
        layout = sample.layouts.get(name, "contiguous")
        keys |= {} if layout == "contiguous" else {"layout": layout}
        keys |= {"scalar" if how == "scalar" else "constant": "true"} if (how := sample.constants.get(name)) else {}
        if name in sample.shapes:
            return literals.tiled(array, _plain(sample.shapes[name]), once=once, **keys)
        return literals.yaml(array, **keys)

    for name, given in sample.inputs.items():
        if isinstance(given, tuple):
            yield f"  {_plain(name)}:" + ("" if given else " []")
            yield from (
                f"    - {tensor(f'{name}[{at}]', it, typed=op is None or isinstance(op, Composite))}"
                for at, it in enumerate(given)
            )
        else:
            yield f"  {_plain(name)}: {tensor(name, given)}"


def _answers(check: Check, sample: Sample, literals: Literals) -> Iterator[str]:
    """Only those that this check reads, since a case may state no other."""
    order = check.kind.order
    if sample.raises:
        yield "raises: true"
    if sample.expected is not None and (order == 0 or check.definition is None):
        named = dict(enumerate(sample.expected_dtypes))
        outputs = [
            literals.yaml(array, dtype=dtype) if (dtype := named.get(at)) else literals.yaml(array)
            for at, array in enumerate(sample.expected)
        ]
        yield f"expected: {_several(outputs)}"
    if check.kind is CheckKind.JVP:
        yield from _tangents(check, sample, literals)
    elif sample.cotangents and order:
        yield f"cotangent: {_several([literals.yaml(array) for array in sample.cotangents])}"
    if sample.expected_grad and check.kind.value == "grad":
        yield "expected_grad:"
        yield from (f"  {_plain(name)}: {literals.yaml(array)}" for name, array in sample.expected_grad.items())


def _tangents(check: Check, sample: Sample, literals: Literals) -> Iterator[str]:
    varied = differentiable_inputs(check.definition, sample.inputs, sample.constants)
    if tangents := {name: array for name, array in (sample.tangents or {}).items() if name in varied}:
        yield "tangent:"
        yield from (f"  {_plain(name)}: {literals.yaml(array)}" for name, array in tangents.items())
    if sample.expected_tangents:
        yield f"expected_tangent: {_several([literals.yaml(array) for array in sample.expected_tangents])}"


def _several(tensors: Sequence[str]) -> str:
    return tensors[0] if len(tensors) == 1 else f"{{outputs: [{', '.join(tensors)}]}}"


def _plain(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_plain(key)}: {_plain(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_plain, value))}]"
    if isinstance(value, float):
        return re.sub("inf|nan", r".\g<0>", repr(float(value)))
    bare = isinstance(value, str) and re.fullmatch(r"(?i)(?!(true|false|null)$)[a-z_][\w.+-]*", value)
    return value if bare else json.dumps(value, ensure_ascii=False)
