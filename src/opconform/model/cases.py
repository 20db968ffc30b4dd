"""Write windows as ordinary case files, with their tensors beside them."""

from __future__ import annotations

import glob
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from opconform.dtypes import Array, dtype_of, widen
from opconform.errors import InputError, Location
from opconform.render.escape import one_line
from opconform.repro.casefile import case_text
from opconform.repro.literals import Literals
from opconform.results.atomic import replace_file
from opconform.suite.check import Check
from opconform.worker.tensor import RAW_BITS

FOLDER = "cases"
_MARK = b"# Written by `opconform model`, whose next run into this folder removes it.\n"


def clear_cases(folder: Path) -> None:
    """Remove those of an earlier run, which would pass for this one's. A user's own stay."""
    try:
        folder.mkdir(exist_ok=True)
        for path in folder.glob("*.yaml"):
            with path.open("rb") as file:
                if file.readline(len(_MARK)) != _MARK:
                    continue
            for other in folder.glob(f"{glob.escape(path.stem)}*"):
                if re.fullmatch(r"-\d+\.npy|\.onnx|\.npz", other.name.removeprefix(path.stem)):
                    other.unlink()
            path.unlink()
    except OSError as error:
        raise InputError(f"cannot write cases here: {error.strerror}", Location(folder)) from None


def write_case(folder: Path, check: Check, description: str) -> None:
    literals = Literals(check.op)
    text = case_text(check, check.case, one_line(description, 1000), literals) + "    shuffled: true\n"
    for name, array in literals.files.items():
        np.save(folder / name, array)
    replace_file(folder / f"{check.op}.yaml", [_MARK, text.encode()])


def write_excerpt(folder: Path, name: str, model: bytes, inputs: Mapping[str, Array]) -> None:
    replace_file(folder / f"{name}.onnx", [model])
    with zipfile.ZipFile(folder / f"{name}.npz", "w") as archive:  # numpy.savez reserves some names
        for key, array in inputs.items():
            with archive.open(f"{key}.npy", "w", force_zip64=True) as file:
                np.lib.format.write_array(file, widen(array) if dtype_of(array) in RAW_BITS else array)
