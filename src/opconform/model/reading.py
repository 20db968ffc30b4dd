"""Open a model's file, whatever its format, and refuse one that is damaged."""

from __future__ import annotations

import zipfile
import zlib
from pathlib import Path

from opconform.errors import InputError, Location
from opconform.model.onnx_format.file import read_onnx
from opconform.model.source import Choice, ModelFile
from opconform.model.torch_format.file import read_program

_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, StopIteration, RecursionError, EOFError, OverflowError)
_FORMATS = "it must be an ONNX model, or a program from torch.export.save"


def read_model(path: Path) -> ModelFile:
    where = Location(path)
    if not path.is_file():
        raise InputError("it is a folder" if path.is_dir() else "no such file", where, _FORMATS)
    with path.open("rb") as file:
        start = file.read(64)
    if start.startswith(b"version https://git-lfs"):
        raise InputError("the file is only a pointer of Git LFS", where, "fetch the model with `git lfs pull`")
    is_archive = start.startswith(b"PK")
    try:
        model = read_program(path) if is_archive else read_onnx(path)
        _require_order(model)
    except (*_DAMAGE, zipfile.BadZipFile, zlib.error, NotImplementedError) as error:
        cause = str(error) if type(error) is ValueError else f"{type(error).__name__}: {error}"
        raise InputError(f"the file is damaged, or is no model: {cause:.200}", where, _FORMATS) from None
    return model


def _require_order(model: ModelFile) -> None:
    known = {"", *model.inputs, *model.stored}
    for node in model.nodes:
        for name in set(node.needs) - known:
            cause = f"the node '{node.name}' reads '{name}', which is no input, weight or result of an earlier node"
            raise InputError(cause, Location(model.path))
        for name in known.intersection(node.outputs) - {""}:
            raise InputError(f"the node '{node.name}' gives '{name}', which is there already", Location(model.path))
        if isinstance(node, Choice) and len(node.inputs) != 1 + 2 * len(node.outputs):
            raise InputError(
                f"a branch of the node '{node.name}' gives too few results, or too many", Location(model.path)
            )
        known.update(node.outputs)
