"""The ways in which a sample can be made smaller or plainer. None need be valid: the reference sorts them out."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from opconform.dtypes import Array, dtype_of, is_exact, narrow, widen
from opconform.suite.check import Sample

Axes = tuple[tuple[str, int], ...]  # of equal length, and cut together; each a tensor's name and an axis
_MOST_GROUPS = 48
_MOST_CHUNKS = 16  # a long tensor is not searched element by element
_MOST_ROUNDED = 4096  # more would not be written out anyway
_DIGITS = (1, 2, 4)


def tensors(sample: Sample) -> dict[str, Array]:
    return sample.flat_inputs() | seeds(sample)


def seeds(sample: Sample) -> dict[str, Array]:
    """The cotangents and tangents that the sample states, by a name for each."""
    cotangents = {f"cotangent {at}": array for at, array in enumerate(sample.cotangents or ())}
    return cotangents | {f"tangent of {name}": array for name, array in (sample.tangents or {}).items()}


def size(sample: Sample) -> int:
    return sum(array.size for array in sample.flat_inputs().values())


def with_tensors(sample: Sample, changed: Mapping[str, Array]) -> Sample:
    arrays = tensors(sample) | {name: np.array(array, order="C") for name, array in changed.items()}
    inputs = {
        name: tuple(arrays[f"{name}[{at}]"] for at in range(len(given))) if isinstance(given, tuple) else arrays[name]
        for name, given in sample.inputs.items()
    }
    cotangents = tuple(arrays[f"cotangent {at}"] for at in range(len(sample.cotangents or ())))
    tangents = sample.tangents and {name: arrays[f"tangent of {name}"] for name in sample.tangents}
    return replace(sample, inputs=inputs, cotangents=cotangents or None, tangents=tangents)


def each_tensor(sample: Sample, change: Callable[[Array], Array]) -> Sample:
    """Scalars stay as they are."""
    return with_tensors(sample, {name: change(array) for name, array in tensors(sample).items() if array.ndim})


def common_shape(sample: Sample) -> tuple[int, ...]:
    return np.broadcast_shapes(*(array.shape for array in sample.flat_inputs().values()))


def flattened(sample: Sample) -> Sample:
    """For an elementwise op."""
    shape = common_shape(sample)
    return each_tensor(sample, lambda array: np.broadcast_to(array, shape).ravel())


def one_element(sample: Sample, index: Sequence[int], length: int) -> Sample:
    """For an elementwise op: the inputs of one element of the result, so many times over."""
    shape = common_shape(sample)
    return each_tensor(sample, lambda array: np.repeat(np.broadcast_to(array, shape)[tuple(index)], length))


def joined(samples: Sequence[Sample]) -> Sample:
    """For an elementwise op: the elements of several samples in one."""
    parts = [
        {name: np.broadcast_to(array, common_shape(sample)).ravel() for name, array in tensors(sample).items()}
        for sample in samples
    ]
    return with_tensors(samples[0], {name: np.concatenate([part[name] for part in parts]) for name in parts[0]})


def axis_groups(sample: Sample) -> list[Axes]:
    """Axes that may have to stay equal in length, the longest first, and of those the largest groups first."""
    arrays = tensors(sample)
    groups: list[Axes] = []
    for length in sorted({length for array in arrays.values() for length in array.shape if length > 1}, reverse=True):
        matching = [[(name, at) for at, it in enumerate(array.shape) if it == length] for name, array in arrays.items()]
        choices = itertools.product(*([*axes, None] for axes in matching if axes))
        some = [tuple(filter(None, choice)) for choice in itertools.islice(choices, _MOST_GROUPS)]
        groups += sorted(filter(None, some), key=len, reverse=True)
        groups.append(tuple(axis for axes in matching for axis in axes))  # a square matrix stays square
    return list(dict.fromkeys(groups))


def length_of(sample: Sample, axes: Axes) -> int:
    """The length that these axes share; or 0, if an earlier cut has left them unequal."""
    lengths = {tensors(sample)[name].shape[axis] for name, axis in axes}
    return lengths.pop() if len(lengths) == 1 else 0


def without(sample: Sample, axes: Axes, start: int, stop: int) -> Sample:
    arrays = tensors(sample)
    for name, axis in axes:
        arrays[name] = np.delete(arrays[name], slice(start, stop), axis)
    return with_tensors(sample, arrays)


def chunks(length: int, width: int) -> list[tuple[int, int]]:
    """The ranges to try cutting out, the last first, so that a cut moves no other. Of very many, only both ends."""
    starts = range(0, length, width) if length <= _MOST_CHUNKS * width else (0, length - width)
    return [(start, min(start + width, length)) for start in reversed(starts)]


def squeezed(sample: Sample) -> Sample | None:
    """Without a first axis of length 1, in the tensors of the highest rank."""
    rank = max((array.ndim for array in sample.flat_inputs().values()), default=0)
    highest = {name: array for name, array in tensors(sample).items() if array.ndim == rank}
    if rank < 2 or any(len(array) != 1 for array in highest.values()):
        return None
    return with_tensors(sample, {name: array[0] for name, array in highest.items()})


def plainer(array: Array, start: int, stop: int) -> Iterator[Array]:
    """The array with a run of its elements made 1, 0, or rounded to few digits, the plainest first.

    It stops at the form that the run already has, since the rest would be no plainer.
    """
    run = array.ravel()[start:stop]
    ladder = [np.ones_like(run), np.zeros_like(run)]
    if not is_exact(dtype_of(run)) and run.size <= _MOST_ROUNDED:
        ladder += [_rounded(run, digits) for digits in _DIGITS]
    for bits, values in {values.tobytes(): values for values in ladder}.items():
        if bits == run.tobytes():
            return
        changed = array.copy()
        changed.reshape(-1)[start:stop] = values
        yield changed


def _rounded(run: Array, digits: int) -> Array:
    wide = np.ascontiguousarray(widen(run))
    short = np.array([float(f"{part:.{digits}g}") for part in wide.view(np.float64)]).view(wide.dtype)
    rounded = narrow(short, dtype_of(run))
    return np.where(np.isfinite(widen(rounded)), rounded, run)
