"""Read a .npy file that anyone may have written: no pickle, and no allocation that its size does not back."""

from __future__ import annotations

import math
import warnings
from pathlib import Path
from tokenize import TokenError

import numpy as np

from opconform.dtypes import Array
from opconform.errors import InputError, Location

_HEADER_READERS = {(1, 0): np.lib.format.read_array_header_1_0, (2, 0): np.lib.format.read_array_header_2_0}


def read_npy(path: Path, max_elements: int) -> Array:
    """In native byte order. What numpy saved from ml_dtypes comes back as a void type of that width."""
    try:
        if not path.is_file():
            raise InputError("no such file", Location(path))
        with path.open("rb") as file, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about headers from Python 2
            shape, fortran_order, dtype = _HEADER_READERS[np.lib.format.read_magic(file)](file)
            if dtype.kind not in "biufcV" or dtype.names or dtype.shape or not 0 < dtype.itemsize <= 16:
                raise InputError(
                    f"the file holds {dtype} values, not numbers", Location(path), "pickles are never read"
                )
            if min(shape, default=0) < 0 or math.prod(size or 1 for size in shape) > max_elements:
                raise InputError(f"the shape {list(shape)} is beyond {max_elements:,} elements", Location(path))
            size = math.prod(shape) * dtype.itemsize
            if len(raw := file.read(size)) < size:
                raise InputError("the file is cut off", Location(path))
        array = np.frombuffer(raw, dtype).reshape(shape, order="F" if fortran_order else "C")
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", Location(path)) from None
    except (ValueError, KeyError, TypeError, SyntaxError, TokenError, RecursionError, MemoryError):
        raise InputError("not a .npy file", Location(path), "write it with numpy.save") from None
    return array.astype(dtype.newbyteorder("="), order="C")
