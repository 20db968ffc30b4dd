"""`manifest.json`: what a program needs to know in order to run every call of a corpus."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ConfigDict

from opconform.results.records import Selection
from opconform.worker.graph import Graph

FORMAT = 1
FILE_NAME = "manifest.json"


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, ser_json_inf_nan="strings")


class TensorEntry(_Part):
    name: str
    dtype: str
    shape: tuple[int, ...]


class CallEntry(_Part):
    """The fields from `attrs` on are those of a call in the worker protocol."""

    folder: str
    model: str | None
    inputs: tuple[TensorEntry, ...]
    outputs: tuple[TensorEntry, ...]  # none where the inputs are invalid, or the whole result is open
    raises: bool
    attrs: dict[str, Any]
    arguments: tuple[int | tuple[int, ...] | None, ...]
    order: int
    wrt: tuple[int, ...]
    of: tuple[int, ...]
    graph: Graph | None = None
    constants: tuple[TensorEntry, ...] = ()
    shapes: tuple[tuple[int | str, ...], ...] = ()
    forward_mode: bool = False


class CheckEntry(_Part):
    id: str
    op: str
    dtype: str
    calls: tuple[CallEntry, ...]


class Manifest(_Part):
    format: int = FORMAT
    opconform: str
    corpus: str  # the hash of the case files, as in a results file
    selection: Selection
    profile: str  # of the allowance files
    opset: int | None
    checks: tuple[CheckEntry, ...]
    left_out: dict[str, str]  # selected checks that are random or have no ONNX model, each with the reason
