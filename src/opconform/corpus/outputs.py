"""Read what a device brought back for one call, as the reply that a worker would have sent."""

from __future__ import annotations

import itertools
import math
from pathlib import Path

import numpy as np

from opconform.corpus import tensor_proto
from opconform.corpus.manifest import CallEntry, TensorEntry
from opconform.dtypes import numpy_dtype
from opconform.errors import InputError
from opconform.suite.npy import read_npy
from opconform.worker.messages import Reply
from opconform.worker.tensor import RAW_BITS, STORAGE, Tensor
from opconform.worker.wire import MAX_TENSOR_BYTES

# The doc string of an exported output_N.pb. Without it, a copy of the corpus would pass for perfect outputs.
EXPECTED_MARK = "expected by opconform"
_MESSAGE_BYTES = 2000


class Unreadable(Exception):
    """An output is missing or damaged. That is no refusal by the backend, so it never counts as one."""


def read_reply(root: Path, call: CallEntry) -> Reply:
    folder = root / call.folder
    try:
        outputs = []
        for position in itertools.count():
            form = call.outputs[position] if position < len(call.outputs) else None
            if (tensor := _read_output(root, f"{call.folder}/output_{position}", form)) is None:
                break
            outputs.append(tensor)
        if outputs and len(outputs) >= len(call.outputs):
            if not call.raises:  # where any output fails the check
                _refuse_notes_beside_outputs(root, Path(call.folder))
            return Reply("ok", tuple(outputs))
        if (note := folder / "error.txt").is_file():
            return Reply("error", message=_message(note))
        for holder in (Path(call.folder), *Path(call.folder).parents):
            if not outputs and (note := root / holder / "unsupported.txt").is_file():
                return Reply("unsupported", message=_message(note))
    except OSError as error:
        raise Unreadable(f"{call.folder}: {error.strerror}") from None
    raise Unreadable(f"{call.folder}/output_{len(outputs)} was not brought back, as .npy, .bin or .pb")


def _refuse_notes_beside_outputs(root: Path, call: Path) -> None:
    """One of the two is left from an earlier run, and nothing says which: copying changes the files' dates."""
    program, check = call.parents[0], call.parents[1]
    for note in (call / "error.txt", call / "unsupported.txt", program / "error.txt", check / "error.txt"):
        if (root / note).is_file():
            advice = "empty the folder of outputs before each run"
            raise Unreadable(f"{note} came back as well as outputs; {advice}. It says: {_message(root / note)}")


def _message(note: Path) -> str:
    with note.open("rb") as file:
        text = file.read(_MESSAGE_BYTES).decode("utf-8-sig", "replace")
    return "".join(letter for letter in text if letter.isprintable() or letter == "\n").strip()


def _read_output(root: Path, stem: str, form: TensorEntry | None) -> Tensor | None:
    found = {}
    for suffix, read in ((".npy", _from_npy), (".bin", _from_raw), (".pb", _from_proto)):
        if not (path := root / (stem + suffix)).is_file():
            continue
        if path.stat().st_size > MAX_TENSOR_BYTES:
            raise Unreadable(f"{stem}{suffix} is larger than {MAX_TENSOR_BYTES >> 30} GiB")
        try:
            if tensor := read(path, form):
                found[suffix] = tensor
        except (InputError, ValueError, TypeError) as error:
            raise Unreadable(f"{stem}{suffix}: {getattr(error, 'cause', error)}") from None
    first = next(iter(found.values()), None)
    if first and not all(map(first.same_bits, found.values())):
        raise Unreadable(f"{stem} came back as {' and '.join(found)}, which differ")
    return first


def _from_npy(path: Path, form: TensorEntry | None) -> Tensor:
    array = read_npy(path, MAX_TENSOR_BYTES)
    raw_bits = form and form.dtype in RAW_BITS and array.itemsize == STORAGE[form.dtype].itemsize
    return Tensor.of(array.view(numpy_dtype(form.dtype)) if form and raw_bits and array.dtype.kind in "uV" else array)


def _from_raw(path: Path, form: TensorEntry | None) -> Tensor:
    raw = path.read_bytes()
    if form is None:
        return Tensor.of(np.frombuffer(raw, np.uint8))
    storage = STORAGE[form.dtype]
    if len(raw) != (size := math.prod(form.shape) * storage.itemsize):
        raise ValueError(f"it has {len(raw)} bytes, but {form.dtype} of shape {list(form.shape)} takes {size}")
    return Tensor(form.dtype, np.frombuffer(raw, storage.newbyteorder("<")).astype(storage).reshape(form.shape))


def _from_proto(path: Path, form: TensorEntry | None) -> Tensor | None:
    tensor, doc = tensor_proto.decode(path.read_bytes())
    return None if doc == EXPECTED_MARK else tensor
