"""Sorting, selecting and searching."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding

from ..layout import sizes
from .indexing import with_last


def direction(descending: bool) -> str:
    return "DESCENDING" if descending else "ASCENDING"


def argsort(x: Any, axis: int, descending: bool, stable: bool) -> Any:
    return tf.cast(tf.argsort(x, axis, direction(descending), stable), tf.int64)


def top_k(x: Any, k: int, axis: int, stable: bool) -> Any:
    values, indices = tf.math.top_k(with_last(x, axis), k)
    return with_last(values, axis), with_last(tf.cast(indices, tf.int64), axis)


def unique(x: Any, counts: bool) -> Any:
    values, inverse, *rest = (tf.unique_with_counts if counts else tf.unique)(tf.reshape(x, [-1]), tf.int64)
    return (values, tf.reshape(inverse, sizes(x)), *rest)


def searchsorted(sequence: Any, values: Any, side: str) -> Any:
    sought = tf.reshape(values, [-1]) if sequence.shape.rank == 1 else values
    return tf.reshape(tf.searchsorted(sequence, sought, side, tf.int64), sizes(values))


OPS: dict[str, Binding] = {
    "sort": lambda x, axis, descending: tf.sort(x, axis, direction(descending)),
    "argsort": argsort,
    "top_k": top_k,
    "unique": unique,
    "searchsorted": searchsorted,
}
