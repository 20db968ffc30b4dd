"""A parsed document, which knows the line of each of its values."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from opconform.errors import InputError, Location, suggest

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

KeyPath = Sequence[str | int]
Model = TypeVar("Model", bound=BaseModel)


class Mark(NamedTuple):
    line: int
    spelling: str | None = None  # of a scalar, as it was typed
    joined: bool = False  # one character after the scalar before it, as in `1,5`
    block: int | None = None  # the first line of the text that follows a `|`


Marks = dict[
    int, tuple[Any, dict[Any, Mark]]
]  # by a container's id: the container, and a mark for each key or position


@dataclass(frozen=True, eq=False)
class Document:
    path: Path
    data: Any
    line: int | None = None
    marks: Marks = field(default_factory=dict, repr=False)  # without them, errors name only the file

    def locate(self, key_path: KeyPath = ()) -> Location:
        """Where a value stands, or else the nearest that holds it."""
        return Location(self.path, self.at(*key_path).line if key_path else self.line)

    def at(self, *key_path: str | int) -> Document:
        """The part under these keys, as a document of its own; or else the nearest part that would hold it."""
        data, line = self.data, self.line
        for container, key in self._steps(key_path):
            data, mark = container[key], self.marks_of(container).get(key)
            line = mark.line if mark else line
        return Document(self.path, data, line, self.marks)

    def error(self, cause: str, hint: str | None = None) -> InputError:
        return InputError(cause, self.locate(), hint)

    def marks_of(self, container: Any) -> dict[Any, Mark]:
        return self.marks.get(id(container), (None, {}))[1]

    def validate(self, model: type[Model]) -> Model:
        """The data as a model. A number that stands where text belongs is taken as typed, so `2.10` is not `2.1`."""
        while True:
            try:
                return model.model_validate(self.data)
            except ValidationError as failure:
                errors = failure.errors()
            if not [error for error in errors if error["type"] == "string_type" and self._respell(error["loc"])]:
                raise self._refusal(errors, model)

    def _steps(self, key_path: KeyPath) -> Iterator[tuple[Any, Any]]:
        """Each container on the way, with its key. pydantic's paths also name union members, which are skipped."""
        value = self.data
        for key in key_path:
            in_list = isinstance(value, list) and isinstance(key, int) and 0 <= key < len(value)
            if in_list or (isinstance(value, dict) and key in value):
                yield value, key
                value = value[key]

    def _respell(self, key_path: KeyPath) -> bool:
        for container, key in list(self._steps(key_path))[-1:]:
            if type(container[key]) in (int, float) and (mark := self.marks_of(container).get(key)):
                container[key] = mark.spelling
                return True
        return False

    def _refusal(self, errors: list[ErrorDetails], model: type[BaseModel]) -> InputError:
        # A misspelt key is also a missing one, and a union fails once for each member: the deepest says the most.
        error = max(errors, key=lambda it: (it["type"] == "extra_forbidden", len(list(self._steps(it["loc"])))))
        keys = [key for _, key in self._steps(error["loc"])]
        where = self.locate(keys)
        if error["type"] == "extra_forbidden":
            known = {name for holder in _models_at(model, error["loc"][:-1]) for name in _fields(holder)}
            return InputError(f"unknown key '{error['loc'][-1]}'", where, suggest(str(error["loc"][-1]), known))
        if error["type"] == "missing" and isinstance(error["loc"][-1], str):
            return InputError(f"the key '{error['loc'][-1]}' is missing", where)
        cause, hint = explain(error)
        subject = next((f"'{key}': " for key in reversed(keys) if isinstance(key, str)), "")
        return InputError(subject + cause, where, hint)


_WANTED = {
    "model_type": "a mapping of keys to values",
    "dict_type": "a mapping of keys to values",
    "list_type": "a list",
    "tuple_type": "a list",
    "string_type": "text",
}


def explain(error: ErrorDetails) -> tuple[str, str | None]:
    """A pydantic error's cause in a file's own terms, and a hint. A validator may raise ValueError(cause, hint)."""
    given, context = error["input"], error.get("ctx", {})
    if isinstance(raised := context.get("error"), ValueError) and raised.args:
        return str(raised.args[0]), raised.args[1] if len(raised.args) > 1 else None
    shown = {dict: "a mapping", list: "a list", type(None): "nothing"}.get(type(given)) or f"{given!r:.60}"
    if error["type"] in ("enum", "literal_error"):
        choices = [choice.strip("'") for choice in context["expected"].replace(" or ", ", ").split(", ")]
        return f"{shown} is not a choice here", suggest(f"{given!s:.60}", choices)
    if error["type"] in _WANTED:
        return f"expected {_WANTED[error['type']]}, not {shown}", None
    if error["type"] == "missing":
        return "the list is too short", None
    message = (
        error["msg"].replace("Input should", "should").replace("Tuple", "the list").replace(" after validation", "")
    )
    return message if error["type"] in ("too_short", "too_long") else f"{message}, not {shown}", None


def _fields(model: type[BaseModel]) -> dict[str, Any]:
    return {info.alias or name: info.annotation for name, info in model.model_fields.items()}


def _models_in(annotation: Any) -> list[type[BaseModel]]:
    if not (arguments := get_args(annotation)):
        return [annotation] if isinstance(annotation, type) and issubclass(annotation, BaseModel) else []
    return [model for argument in arguments for model in _models_in(argument)]


def _models_at(model: type[BaseModel], key_path: KeyPath) -> list[type[BaseModel]]:
    models = [model]
    for key in key_path:
        models = [inner for outer in models for inner in _models_in(_fields(outer).get(str(key)))] or models
    return models
