"""Ops that a vendor defines in Python. Only the configuration and entry points name them: a case file runs no code."""

from __future__ import annotations

import importlib
import importlib.metadata
import sys
import traceback
from functools import cache
from pathlib import Path
from types import ModuleType

from opconform import shipped
from opconform.documents.configuration import Configuration, find_configuration
from opconform.errors import InputError, Location
from opconform.reference.additions import is_later_op
from opconform.reference.op import Catalogue, DuplicateOp, Op, catalogue
from opconform.worker.loading import import_file

ENTRY_POINTS = "opconform.ops"


def configured_catalogue(config: Path | None = None) -> Catalogue:
    """The shipped ops, and those of the entry points and of this configuration, by default the nearest."""
    file = find_configuration(config)
    return _catalogue(_named(file), file.locate("ops")) if file and "ops" in file.table() else _catalogue((), None)


def with_ops(ops: Catalogue, more: list[Op]) -> Catalogue:
    """One of `more` takes the place of an op that the catalogue has gained since its first release."""
    names = {op.name for op in more}
    try:
        return Catalogue([*(op for op in ops.values() if not (op.name in names and is_later_op(op))), *more])
    except DuplicateOp as error:
        raise InputError(str(error), place_of(error.op), "give it another name") from None


def place_of(op: Op) -> Location:
    code = op.definition.__code__
    return Location(Path(code.co_filename), code.co_firstlineno)


def users_mistake(error: Exception, files: set[str]) -> InputError | None:
    """The error at its last line in one of these files, if it passed through any."""
    lines = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    lines += [(error.filename or "", error.lineno)] if isinstance(error, SyntaxError) else []
    for name, line in reversed(lines):
        if name in files and not Path(name).is_relative_to(shipped.PACKAGE):
            cause = error.msg if isinstance(error, SyntaxError) else error
            return InputError(f"{type(error).__name__}: {cause}", Location(Path(name), line))
    return None


def _named(file: Configuration) -> tuple[str, ...]:
    given = file.table()["ops"]
    names = [given] if isinstance(given, str) else given
    if not (isinstance(names, list) and all(isinstance(name, str) and name for name in names)):
        raise InputError("'ops' must be a list of files or modules, such as [\"my_ops.py\"]", file.locate("ops"))
    return tuple(str(file.path.absolute().parent / name) if name.endswith(".py") else name for name in names)


@cache
def _catalogue(sources: tuple[str, ...], where: Location | None) -> Catalogue:
    ops = catalogue()
    points = [point.module for point in importlib.metadata.entry_points(group=ENTRY_POINTS)]
    for source in dict.fromkeys([*points, *sources]):
        place = where if source in sources else None
        defined = [it for it in vars(_imported(source, place)).values() if isinstance(it, Op)]
        if not defined:
            raise InputError(f"{source} defines no op", place, "decorate a function with opconform.define.op")
        ops = with_ops(ops, defined)
    return ops


def _imported(source: str, where: Location | None) -> ModuleType:
    try:
        if not source.endswith(".py"):
            return importlib.import_module(source)
        return import_file(Path(source), f"opconform_ops_{len(sys.modules)}.{Path(source).stem}")
    except Exception as error:
        frames = [frame.filename for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>"]
        fallback = InputError(f"the ops of {source} cannot be loaded: {error}", where)
        raise users_mistake(error, {source, *frames[:1]}) or fallback from None
