"""The tolerance that a case states, for all of its dtypes or for each."""

from __future__ import annotations

from dataclasses import replace

from opconform import dtypes
from opconform.documents import Document
from opconform.errors import suggest
from opconform.suite.check import Tolerance
from opconform.suite.format import ToleranceSpec
from opconform.suite.spellings import read_dtype

_TERMS = tuple(ToleranceSpec.model_fields)
_EXAMPLE = "write {atol: 1e-6}, {rtol: 1e-5, atol: 1e-8} or {ulp: 2}"


def read_tolerances(source: Document) -> dict[str | None, Tolerance]:
    """By dtype; under None, for every dtype that is not named."""
    if not isinstance(source.data, dict) or not source.data:
        raise source.error("a tolerance must say what it bounds", _EXAMPLE)
    tolerances: dict[str | None, Tolerance] = {}
    for key in source.data:
        if key in _TERMS:
            continue
        try:
            dtype = read_dtype(key)
        except ValueError:
            raise source.at(key).error(f"unknown key '{key}'", suggest(str(key), _TERMS + dtypes.KNOWN)) from None
        if dtype in tolerances:
            raise source.at(key).error(f"{dtype} has two tolerances")
        tolerances[dtype] = _terms(source.at(key))
    if shared := [key for key in source.data if key in _TERMS]:
        terms = {key: source.data[key] for key in shared}
        marks = {id(terms): (terms, source.marks_of(source.data))}
        tolerances[None] = _terms(replace(source, data=terms, marks=marks))
    return tolerances


def _terms(source: Document) -> Tolerance:
    terms = source.validate(ToleranceSpec).model_dump(exclude_none=True) if isinstance(source.data, dict) else {}
    if not terms:
        raise source.error("a tolerance must say what it bounds", _EXAMPLE)
    if "ulp" in terms and len(terms) > 1:
        raise source.error("a tolerance is either ulp, or rtol and atol", _EXAMPLE)
    return Tolerance(**terms)
