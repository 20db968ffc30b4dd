"""Read a .pt2 archive. Only its JSON and its raw weights are read: nothing is unpickled, and no size is evaluated."""

from __future__ import annotations

import json
import math
import re
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from opconform.dtypes import KNOWN, Array, numpy_dtype
from opconform.errors import InputError, Location
from opconform.model.source import BranchCondition, Choice, Form, ModelFile, ModelNode, Stored, call_entry
from opconform.model.torch_format.ops import entry_for
from opconform.model.torch_format.views import updates_of_views
from opconform.model.tracing import NoReference, Wire, constant
from opconform.reference.bounds.limits import require_room
from opconform.worker.dtype_table import DTYPES

_SCHEMA = 8
_DTYPES = {row.torch: name for name, row in DTYPES.items() if row.torch}
_FORMATS = {1: "contiguous_format", 2: "channels_last", 3: "channels_last_3d", 4: "preserve_format"}
_PLAIN = ("as_int", "as_ints", "as_bool", "as_bools", "as_string", "as_strings", "as_int_lists")
_LISTS = ("as_optional_tensors", "as_sym_ints", "as_sym_floats", "as_sym_bools")
_WRAPPERS = ("as_optional_tensor", "as_sym_int", "as_sym_float", "as_sym_bool")
_KEYWORD = 2
# torch's own operators, but for those that touch files.
_SAFE = re.compile(r"(aten|prims|quantized_decomposed)\.(?!from_file|save|_print)\w+\.\w+")
_SYMBOL = re.compile(r"Symbol\('(\w+)'[^()]*\)")


@dataclass(frozen=True)
class _Input:
    position: int  # among the node's inputs
    is_number: bool


@dataclass(frozen=True)
class _Named:
    """One of torch's objects, such as a dtype."""

    name: str


_DEVICE = _Named("device")


@dataclass(frozen=True, eq=False, kw_only=True)
class AtenNode(ModelNode):
    positional: Sequence[Any]
    keywords: Mapping[str, Any]
    updates_others: bool = False  # through memory that its operand shares

    def translate(self, inputs: Sequence[Wire | None]) -> Wire | Sequence[Wire]:
        if self.updates_others:
            raise NoReference("it updates a view; save program.run_decompositions({}), which has no such updates")
        positional, keywords = self._arguments(inputs, lambda at: inputs[at], lambda it: it.name)
        results: Wire | Sequence[Wire] | float = call_entry(entry_for(self.op), positional, keywords)
        if isinstance(results, int | float):
            return constant(results, {bool: "bool", int: "int64"}.get(type(results), "float64"))
        return results

    def as_sent(
        self, inputs: Sequence[Wire | None], outputs: Sequence[Wire | None]
    ) -> tuple[Sequence[Wire | None], dict[str, Any]]:
        tensors: list[Wire | None] = []

        def tensor(at: int) -> Any:
            tensors.append(inputs[at])
            return {"tensor": len(tensors) - 1}

        positional, keywords = self._arguments(inputs, tensor, lambda it: {} if it is _DEVICE else {"torch": it.name})
        return tensors, {"name": self.name, "positional": positional, "keywords": keywords}

    def _arguments(
        self, inputs: Sequence[Any], tensor: Callable[[int], Any], named: Callable[[_Named], Any]
    ) -> tuple[list[Any], dict[str, Any]]:
        def filled(value: Any) -> Any:
            if isinstance(value, _Input):
                return inputs[value.position].item() if value.is_number else tensor(value.position)
            if isinstance(value, list):
                return list(map(filled, value))
            return named(value) if isinstance(value, _Named) else value

        return filled(self.positional), {name: filled(value) for name, value in self.keywords.items()}


def read_program(path: Path) -> ModelFile:
    """Raises `zipfile.BadZipFile`, or what a misshapen document leads to, if the file is damaged."""
    with zipfile.ZipFile(path) as archive:
        names = archive.namelist()
        programs = [name for name in names if re.fullmatch(r"[^/]+/models/[^/]+\.json", name)]
        if len(programs) != 1:
            hint = "write it with torch.export.save(torch.export.export(module, inputs), path)"
            raise InputError("the archive is damaged, or holds no single exported program", Location(path), hint)
        root, stem = programs[0].partition("/")[0], Path(programs[0]).stem
        program = json.loads(archive.read(programs[0]))
        configs = {kind: f"{root}/data/{kind}/{stem}_{kind}_config.json" for kind in ("weights", "constants")}
        if program["schema_version"]["major"] != _SCHEMA or configs["weights"] not in names:
            cause = "the program has pickled weights, or another version of the format"
            raise InputError(cause, Location(path), "export and save it with torch 2.13")
        payloads = {
            name: _stored(path, f"{root}/data/{kind}/{entry['path_name']}", entry, archive)
            for kind, config in configs.items()
            for name, entry in json.loads(archive.read(config))["config"].items()
        }
    graph, specs = program["graph_module"]["graph"], program["graph_module"]["signature"]["input_specs"]
    sizes: dict[str, int] = {}
    forms = {name: _form(name, meta, sizes) for name, meta in graph["tensor_values"].items()}
    inputs: dict[str, Form] = {}
    stored: dict[str, Stored] = {}
    for kind, spec in map(_chosen, specs):
        if kind in ("parameter", "buffer", "tensor_constant"):
            stored[spec["arg"]["name"]] = payloads[spec[f"{kind}_name"]]
        elif kind == "user_input":
            inputs |= {name: forms.get(name, Form("int64", ())) for name in _names(spec["arg"])}
        elif kind != "constant_input":
            stored[spec["arg"]["name"]] = Stored("object", (), partial(_unread, "it takes an object of torch's own"))
    nodes, outputs = list(_nodes(graph, lambda name: name)), [name for it in graph["outputs"] for name in _names(it)]
    aliasing = updates_of_views(nodes, outputs)
    return ModelFile(
        path=path,
        dialect="aten",
        nodes=[replace(it, updates_others=True) if it in aliasing and isinstance(it, AtenNode) else it for it in nodes],
        inputs=inputs,
        outputs=outputs,
        stored=stored,
        forms=forms,
        sizes=sizes,
    )


def _nodes(graph: Mapping[str, Any], renamed: Callable[[str], str]) -> Iterator[ModelNode]:
    for node in graph["nodes"]:
        op = node["target"].removeprefix("torch.ops.")
        outputs = tuple(map(renamed, _results(node)))
        if _only_switches(op, node["inputs"]):
            yield from _inlined(node["inputs"], outputs, renamed)
        elif op == "higher_order.cond" and outputs and _names(node["inputs"][0]["arg"]):
            yield from _branches(node, outputs, renamed)
        elif outputs:  # the others are assertions
            yield _node(node, op, outputs, renamed)


def _only_switches(op: str, arguments: Sequence[Any]) -> bool:
    """Whether it runs a subgraph with gradients on or off, or without autocast."""
    without_autocast = op == "higher_order.wrap_with_autocast" and arguments[2]["arg"] == {"as_bool": False}
    return without_autocast or op == "higher_order.wrap_with_set_grad_enabled"


def _inlined(arguments: Sequence[Any], outputs: Sequence[str], renamed: Callable[[str], str]) -> Iterator[ModelNode]:
    at = next(at for at, it in enumerate(arguments) if "as_graph" in it["arg"])
    body = arguments[at]["arg"]["as_graph"]["graph"]
    operands = [renamed(name) for it in arguments[at + 1 :] for name in _names(it["arg"])]
    taken, given = ([name for it in body[side] for name in _names(it)] for side in ("inputs", "outputs"))
    outer = {**dict(zip(given, outputs, strict=True)), **dict(zip(taken, operands, strict=True))}
    yield from _nodes(body, lambda name: outer.get(name) or f"{outputs[0]}/{name}")


def _branches(node: Mapping[str, Any], outputs: tuple[str, ...], renamed: Callable[[str], str]) -> Iterator[ModelNode]:
    predicate, *bodies, operands = (it["arg"] for it in node["inputs"])
    [condition], results = map(renamed, _names(predicate)), list[str]()
    for holds, body in zip((True, False), (it["as_graph"]["graph"] for it in bodies), strict=True):
        taken, given = ([name for it in body[side] for name in _names(it)] for side in ("inputs", "outputs"))
        names = {name: f"{outputs[0]}/{holds}/{name}" for it in body["nodes"] for name in _results(it)}
        names |= zip(taken, map(renamed, _names(operands)), strict=True)
        for inner in _nodes(body, names.__getitem__):
            yield replace(inner, conditions=(BranchCondition(condition, holds), *inner.conditions))
        results += [names[it] for it in given]
    yield Choice(
        name=node.get("name") or outputs[0], op="higher_order.cond", inputs=(condition, *results), outputs=outputs
    )


def _results(node: Mapping[str, Any]) -> list[str]:
    return [name for output in node["outputs"] for name in _names(output)]


def _node(node: Mapping[str, Any], op: str, outputs: tuple[str, ...], renamed: Callable[[str], str]) -> AtenNode:
    inputs: list[str] = []
    unknown: list[str] = []

    def read(argument: Mapping[str, Any]) -> Any:
        kind, value = _chosen(argument)
        if kind in ("as_tensor", "as_name"):
            inputs.append(renamed(value if kind == "as_name" else value["name"]))
            return _Input(len(inputs) - 1, kind == "as_name")
        if kind in _WRAPPERS:
            return read(value)
        if kind in (*_LISTS, "as_tensors", "as_floats"):
            return [read(it if kind in _LISTS else {kind[:-1]: it}) for it in value]
        named = {"as_scalar_type": _DTYPES, "as_memory_format": _FORMATS, "as_layout": {7: "strided"}}
        if kind in named and value in named[kind]:
            return _Named(named[kind][value])
        if kind in _PLAIN:
            return value
        if kind == "as_float":
            return float(value)  # NaN and the infinities come as text
        if kind not in ("as_device", "as_none"):
            unknown.append(kind)
        return _DEVICE if kind == "as_device" else None

    arguments = [(it["name"] if it.get("kind") == _KEYWORD else None, read(it["arg"])) for it in node["inputs"]]
    module = node.get("metadata", {}).get("nn_module_stack", "").rpartition(";")[2].split(",")[1:2]
    return AtenNode(
        name=(node.get("name") or outputs[0]) + "".join(f" in {it}" for it in module if it),
        op=f"{op} with {unknown[0].removeprefix('as_')}" if unknown else op,
        inputs=tuple(inputs),
        outputs=outputs,
        is_safe=bool(_SAFE.fullmatch(op)) and not unknown,
        looks_up=op == "aten.embedding.default",
        positional=[value for name, value in arguments if name is None],
        keywords={name: value for name, value in arguments if name is not None},
    )


def _chosen(union: Mapping[str, Any]) -> tuple[str, Any]:
    [(kind, value)] = union.items()
    return kind, value


def _names(argument: Mapping[str, Any]) -> list[str]:
    kind, value = _chosen(argument)
    if kind in _WRAPPERS:
        return _names(value)
    if kind in _LISTS:
        return [name for it in value for name in _names(it)]
    tensors = {"as_tensor": [value], "as_tensors": value, "as_name": [{"name": value}]}.get(kind, [])
    return [tensor["name"] for tensor in tensors]


def _form(name: str, meta: Mapping[str, Any], sizes: dict[str, int]) -> Form:
    """`sizes` is told what each symbolic size was in the export."""
    shape: list[int | str] = []
    for axis, (kind, size) in enumerate(map(_chosen, meta["sizes"])):
        if kind == "as_int":
            shape.append(int(size))
            continue
        shape.append(symbol := found[1] if (found := _SYMBOL.fullmatch(size["expr_str"])) else f"{name}.{axis}")
        sizes.update({symbol: int(size["hint"]["as_int"])} if size.get("hint") else {})
    if any(isinstance(it, int) and it < 0 for it in (*shape, *map(sizes.get, map(str, shape)))):
        raise ValueError(f"the tensor '{name}' has a negative size")
    return Form(_DTYPES.get(meta["dtype"], f"number {meta['dtype']}"), tuple(shape))


def _stored(path: Path, member: str, entry: Mapping[str, Any], archive: zipfile.ZipFile) -> Stored:
    if entry["use_pickle"]:
        return Stored("pickled", (), partial(_unread, "it takes a pickled weight, and pickles are never read"))
    meta = entry["tensor_meta"]
    dtype = _DTYPES.get(meta["dtype"], f"number {meta['dtype']}")
    shape, strides = (tuple(int(it["as_int"]) for it in meta[key]) for key in ("sizes", "strides"))
    if dtype not in KNOWN:
        return Stored(dtype, shape, partial(_unread, f"we have no dtype {dtype}"))
    width, start = numpy_dtype(dtype).itemsize, int(meta["storage_offset"]["as_int"])
    count = math.prod(shape) and 1 + sum((size - 1) * stride for size, stride in zip(shape, strides, strict=True))
    if min(start, count, *shape, *strides) < 0 or (start + count) * width > archive.getinfo(member).file_size:
        raise InputError(f"the values in {member} are cut off", Location(path))

    def read() -> Array:
        require_room([count])
        try:
            with zipfile.ZipFile(path) as opened, opened.open(member) as file:
                file.seek(start * width)
                content = file.read(count * width)
            return np.ndarray(shape, numpy_dtype(dtype), content, strides=[it * width for it in strides]).copy()
        except zipfile.BadZipFile as error:
            raise InputError(f"the file is damaged: {error}", Location(path)) from None

    return Stored(dtype, shape, read)


def _unread(reason: str) -> Array:
    raise NoReference(reason)
