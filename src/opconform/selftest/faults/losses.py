"""Faults in the weights of losses, and in the labels that they ignore."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from opconform.dtypes import Array, narrow, widen
from opconform.selftest.faults.fault import only
from opconform.selftest.faults.indexing import specific
from opconform.selftest.request import Kernel, Request

_BY_INDEX = ("nll_loss", "sparse_softmax_cross_entropy")
_WEIGHTED = only([*_BY_INDEX, "softmax_cross_entropy", "binary_cross_entropy", "binary_cross_entropy_with_logits"])

CANNOT_SHOW = [("arguments-swapped", " ".join(_BY_INDEX), "the ranks differ")]


def _unweighted(request: Request) -> Request:
    return replace(request, call=replace(request.call, arguments=request.call.arguments[:2]))


@specific(_WEIGHTED, "ordinary-weighted")
def weights_ignored(request: Request, correct: Kernel) -> list[Array]:
    """Every weight is taken for 1."""
    return correct(_unweighted(request))


@specific(_WEIGHTED, "ordinary-weighted", orders=(1,))
def weights_ignored_in_backward(request: Request, correct: Kernel) -> list[Array]:
    """Only the backward kernel takes every weight for 1."""
    return correct(_unweighted(request))


@specific(only(_BY_INDEX), "ordinary-weighted")
def weighted_mean_over_count(request: Request, correct: Kernel) -> list[Array]:
    """A weighted mean divides by the number of labels that count, and not by their weights."""
    if request.call.attrs["reduction"] != "mean" or "weight" not in request.inputs:
        return correct(request)
    [summed] = correct(request.with_attrs(reduction="sum"))
    counted = np.count_nonzero(request.inputs["labels"] != request.call.attrs.get("ignore_index"))
    return [narrow(widen(summed) / counted, request.dtype)]


@specific(only(_BY_INDEX), "ordinary-weighted")
def ignored_labels_counted(request: Request, correct: Kernel) -> list[Array]:
    """An ignored label adds nothing to the sum, but counts in the mean."""
    [result], labels = correct(request), request.inputs["labels"]
    counted = labels != request.call.attrs.get("ignore_index")
    is_mean = request.call.attrs["reduction"] == "mean" and not np.all(counted)
    return [narrow(widen(result) * np.mean(counted), request.dtype) if is_mean else result]
