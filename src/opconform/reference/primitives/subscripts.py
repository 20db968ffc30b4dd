"""Einstein summation, as a chain of matrix products."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from opconform.reference.bounds.refusals import InvalidInput, Undefined
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import Value
from opconform.reference.primitives.gathering import rearranged
from opconform.reference.primitives.reducing import contract, total
from opconform.reference.primitives.shaping import broadcast_to, reshape, squeezed, transpose

_SUBSCRIPTS = re.compile(r"([a-zA-Z]*)(\.\.\.)?([a-zA-Z]*)")
_ELLIPSIS = "".join(map(chr, range(0x100, 0x140)))  # labels for the axes that it stands for, aligned at the end


@dataclass(frozen=True, eq=False)
class _Term:
    labels: str
    value: Value

    def sizes(self, labels: str) -> list[int]:
        return [self.value.shape[self.labels.index(label)] for label in labels]

    def ordered(self, labels: str) -> Value:
        return transpose(self.value, [self.labels.index(label) for label in labels])

    def grouped(self, *groups: str) -> Value:
        return reshape(self.ordered("".join(groups)), [math.prod(self.sizes(group)) for group in groups])

    def keeping(self, wanted: str) -> _Term:
        """Summed over every other label."""
        axes = tuple(at for at, label in enumerate(self.labels) if label not in wanted)
        return _Term(_among(self.labels, wanted), squeezed(total(self.value, axes), axes)) if axes else self


def summed(equation: str, operands: Sequence[Value], *, from_the_right: bool = False) -> Value:
    terms, output = _parsed(equation.replace(" ", ""), operands)
    result, *others = reversed(terms) if from_the_right else terms
    for at, term in enumerate(others):
        needed = output + "".join(later.labels for later in others[at + 1 :])
        result = _product(result.keeping(needed + term.labels), term.keeping(needed + result.labels), needed)
    return result.keeping(output).ordered(output)


def sums_within_an_operand(equation: str, operands: Sequence[Value]) -> bool:
    terms, output = _parsed(equation.replace(" ", ""), operands)
    labels = [label for term in terms for label in term.labels]
    return any(labels.count(label) == 1 and label not in output for label in labels)


def _product(left: _Term, right: _Term, needed: str) -> _Term:
    shared = _among(left.labels, right.labels)
    batch, inner = _among(shared, needed), _outside(shared, needed)
    rows, columns = _outside(left.labels, shared), _outside(right.labels, shared)
    a, b = left.grouped(batch, rows, inner), right.grouped(batch, inner, columns)
    # With nothing to sum, frameworks multiply element by element, and so round each term of a gradient.
    product = a * b if a.shape[-1] == 1 and current().order and not current().precision.factors else contract(a, b)
    return _Term(batch + rows + columns, reshape(product, left.sizes(batch + rows) + right.sizes(columns)))


def _parsed(equation: str, operands: Sequence[Value]) -> tuple[list[_Term], str]:
    given, arrow, wanted = equation.partition("->")
    if len(parts := given.split(",")) != len(operands):
        raise InvalidInput(f"'{equation}' has {len(parts)} operands, not {len(operands)}")
    terms = [_Term(_labels(part, x.ndim), x) for part, x in zip(parts, operands, strict=True)]
    sizes = _sizes(terms)
    unnamed = _among(_ELLIPSIS, "".join(sizes))
    if not arrow:
        wanted = "..." + "".join(sorted(label for label in given if label.isalpha() and given.count(label) == 1))
    if unnamed and "..." not in wanted:
        raise Undefined("some frameworks sum over an ellipsis that the output lacks, and others refuse it")
    output = wanted.replace("...", unnamed, 1)
    if len(set(output)) < len(output) or _outside(output, "".join(sizes)):
        raise InvalidInput(f"the output of '{equation}' repeats a label, or has one that no operand has")
    stretched = [_Term(it.labels, broadcast_to(it.value, [sizes[label] for label in it.labels])) for it in terms]
    return list(map(_diagonal, stretched)), output


def _labels(subscripts: str, rank: int) -> str:
    if not (match := _SUBSCRIPTS.fullmatch(subscripts)):
        raise InvalidInput(f"'{subscripts}' are no subscripts")
    before, ellipsis, after = match.groups()
    unnamed = rank - len(before + after)
    if unnamed < 0 or (unnamed and not ellipsis):
        raise InvalidInput(f"the subscripts '{subscripts}' do not fit rank {rank}")
    return before + _ELLIPSIS[len(_ELLIPSIS) - unnamed :] + after


def _sizes(terms: Sequence[_Term]) -> dict[str, int]:
    seen: dict[str, set[int]] = {}
    for term in terms:
        for label, size in zip(term.labels, term.value.shape, strict=True):
            seen.setdefault(label, set()).add(size)
    if any(len(sizes - {1}) > 1 for sizes in seen.values()):
        raise InvalidInput("axes that go together differ in size")
    if any(len(sizes) > 1 and label not in _ELLIPSIS for label, sizes in seen.items()):
        raise Undefined("only some frameworks broadcast a labelled axis")
    return {label: min(sizes - {1}, default=1) for label, sizes in seen.items()}


def _diagonal(term: _Term) -> _Term:
    """With each label once."""
    distinct = "".join(dict.fromkeys(term.labels))
    if distinct == term.labels:
        return term
    grid = np.indices(term.sizes(distinct), sparse=True)
    index = tuple(grid[distinct.index(label)] for label in term.labels)
    return _Term(distinct, rearranged(term.value, lambda at: at[index]))


def _among(labels: str, others: str) -> str:
    return "".join(label for label in labels if label in others)


def _outside(labels: str, others: str) -> str:
    return "".join(label for label in labels if label not in others)
