"""A model's inputs: the user's own, or such as its users would give it."""

from __future__ import annotations

import re
import shlex
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from opconform.dtypes import INEXACT, KNOWN, Array, dtype_of, integer_range, is_exact, narrow, widen
from opconform.errors import InputError, Location, suggest
from opconform.model.source import Form, ModelFile
from opconform.reference.bounds.limits import TooLarge, beyond_limit, require_room
from opconform.suite import draws

_PASSES_ON = re.compile(r"(Cast|Reshape|Identity|Squeeze|Unsqueeze|Flatten|Slice)$|aten\.(to|_to_copy|view|reshape)\.")
_LENGTHS = re.compile(r"(length|len)s?$")
_SUGGESTED = {"batch": 2, "": 12}  # by a word in a size's name


def read_inputs(model: ModelFile, path: Path, sizes: Mapping[str, int]) -> dict[str, Array]:
    """The arrays of an .npz file, which must fit what the model declares."""
    where, known = Location(path), dict(sizes)
    _require_known(model, sizes)
    try:
        with zipfile.ZipFile(path) as archive:
            members = {name.removesuffix(".npy"): name for name in archive.namelist()}
            for name in members.keys() - model.inputs.keys():
                raise InputError(f"the model has no input '{name}'", where, suggest(name, model.inputs))
            for name in model.inputs.keys() - members.keys():
                raise InputError(f"the input '{name}' is missing", where, f"the model takes {', '.join(model.inputs)}")
            arrays = {it: np.lib.format.read_array(archive.open(members[it]), allow_pickle=False) for it in members}
    except (ValueError, EOFError, MemoryError, zipfile.BadZipFile, zlib.error) as error:
        hint = "write it with numpy.savez(path, name=array, ...); pickles are never read"
        raise InputError(f"not an .npz file of numbers: {error}", where, hint) from None
    return {name: _fitted(name, arrays[name], _usable(model, name), known, where) for name in model.inputs}


def generate_inputs(model: ModelFile, sizes: Mapping[str, int], seed: int) -> dict[str, Array]:
    _require_known(model, sizes)
    known, where = {**model.sizes, **sizes}, Location(model.path)
    if missing := [name for name in _symbols(model) if name not in known]:
        guesses = {name: next(it for word, it in _SUGGESTED.items() if word in name.lower()) for name in missing}
        flags = shlex.join(word for name, it in guesses.items() for word in ("--size", f"{name}={it}"))
        raise InputError(f"these sizes have no value: {', '.join(missing)}", where, f"give --inputs, or {flags}")
    shapes = {}
    for name in model.inputs:
        form = _usable(model, name)
        if form.shape is None:
            raise InputError(f"the model declares no shape for its input '{name}'", where, "give --inputs")
        shape = shapes[name] = tuple(known[size] if isinstance(size, str) else size for size in form.shape)
        try:
            require_room(shape)
        except TooLarge:
            raise InputError(f"the input '{name}' of shape {list(shape)} is {beyond_limit()}", where) from None
    return {it: narrow(_drawn(model, it, shapes, draws.seed_from(seed, it)), model.inputs[it].dtype) for it in shapes}


def symbolic_axes(model: ModelFile, inputs: Mapping[str, Array]) -> dict[tuple[int, int], str]:
    """The name of each symbolic size, by its axis and its length. Other tensors that match are taken to have it too."""
    shapes = ((form.shape or (), inputs[name].shape) for name, form in model.inputs.items())
    return {(at, given[at]): it for declared, given in shapes for at, it in enumerate(declared) if isinstance(it, str)}


def _drawn(model: ModelFile, name: str, shapes: Mapping[str, tuple[int, ...]], seed: int) -> Array:
    dtype, shape, words, rows = model.inputs[name].dtype, shapes[name], name.lower(), _rows_indexed(model, name)
    if dtype == "bool" or "mask" in words:
        return _padding_mask(shape)
    if dtype in INEXACT:
        return draws.normal(seed, shape, 0, 1)
    if "position" in words and shape:
        return np.broadcast_to(np.arange(shape[-1]) % (rows or shape[-1] or 1), shape)
    if rows or dtype in ("uint8", "int8"):  # token ids, or pixels
        return np.asarray(np.floor(draws.unit(seed, shape) * min(rows or 256, integer_range(dtype)[1] + 1)))
    if _LENGTHS.search(words) and len(shape) == 1:  # of the sequences in a batch
        return np.full(shape, min((it[1] for it in shapes.values() if it[1:] and it[0] == shape[0]), default=1))
    return _padding_mask(shape)  # whatever it counts or indexes, these will do


def _padding_mask(shape: tuple[int, ...]) -> Array:
    """Ones, but for the end of the last row."""
    mask = np.ones(shape)
    if len(shape) > 1 and mask.size:
        mask[-1, ..., shape[-1] - shape[-1] // 4 :] = 0
    return mask


def _rows_indexed(model: ModelFile, name: str) -> int:
    """Of the smallest table that an input looks up rows in, or 0."""
    forms = {name}
    rows: list[int] = []
    for node in model.nodes:
        if _PASSES_ON.match(node.op) and node.inputs[:1] and node.inputs[0] in forms:
            forms.update(node.outputs)
        elif node.looks_up and node.inputs[1:] and node.inputs[1] in forms:
            rows += _stored_shape(model, node.inputs[0])[:1]
    return min(rows, default=0)


def _stored_shape(model: ModelFile, name: str) -> tuple[int, ...]:
    """Of a weight, or of the one that a node dequantises or casts."""
    sources = [name, *(node.inputs[0] for node in model.nodes if name in node.outputs and node.inputs)]
    return next((model.stored[it].shape for it in sources if it in model.stored), ())


def _symbols(model: ModelFile) -> list[str]:
    return list(dict.fromkeys(it for form in model.inputs.values() for it in form.shape or () if isinstance(it, str)))


def _require_known(model: ModelFile, sizes: Mapping[str, int]) -> None:
    symbols = _symbols(model)
    for name in sizes.keys() - symbols:
        hint = suggest(name, symbols) if symbols else "all its inputs have fixed shapes"
        raise InputError(f"the model's inputs have no size '{name}'", Location(model.path), hint)


def _usable(model: ModelFile, name: str) -> Form:
    if (form := model.inputs[name]).dtype not in KNOWN:
        raise InputError(f"the input '{name}' is of a type that cannot be fed: {form.dtype}", Location(model.path))
    return form


def _fitted(name: str, array: Array, form: Form, sizes: dict[str, int], where: Location) -> Array:
    """`sizes` learns those that the array fixes."""
    if form.shape is not None:
        pairs = zip(form.shape, array.shape, strict=False)
        due = [sizes.setdefault(it, given) if isinstance(it, str) else it for it, given in pairs]
        if len(form.shape) != array.ndim or tuple(due) != array.shape:
            spelt = ", ".join(f"{it}={sizes[it]}" if it in sizes else str(it) for it in form.shape)
            raise InputError(f"'{name}' has the shape {list(array.shape)}, and the model takes [{spelt}]", where)
    if dtype_of(array) not in KNOWN or (array.dtype.kind == "c" and "complex" not in form.dtype):
        raise InputError(f"'{name}' holds {array.dtype} values, and the model takes {form.dtype}", where)
    fitted = narrow(widen(array), form.dtype)
    if is_exact(form.dtype) and not np.array_equal(fitted, array):
        raise InputError(f"'{name}' has values that the model's {form.dtype} cannot hold", where)
    return fitted
