"""Hints for lists, indices and inputs of another dtype, on ops that exist only here."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import pytest
from pydantic import ValidationError

from opconform.dtypes import REALS
from opconform.errors import InputError, Location
from opconform.reference import op as registry
from opconform.reference.bounds.value import Data, Index, Value
from opconform.reference.op import InvalidInput
from opconform.suite.probes.expand import Expansion
from opconform.suite.probes.spec import ProbeSpec


def joining(xs: list[Value], extra: Data | None = None, *, axis: int = 0) -> Value: ...
def indexing(x: Value, index: Index) -> Value: ...
def making(*, dtype: str = "float32") -> Value: ...


@pytest.fixture
def samples():
    def build(definition, use="ordinary", dtypes="float32", **entry):
        spec = ProbeSpec.model_validate({"use": use, "dtypes": dtypes, "checks": "forward", **entry})
        checks = Expansion(registry.op(REALS)(definition)).expand(spec, Location(Path("case.yaml"), 1))
        return [sample for check in checks for sample in check.build()]

    return build


def indices(samples, **hint):
    [sample] = samples(indexing, sizes={"k": 9}, inputs={"index": {"shape": [40, "k"], "below": "k", **hint}})
    return sample.inputs["index"]


def test_a_list_has_two_different_members_by_default(samples):
    [sample] = samples(joining)
    first, second = sample.inputs["xs"]
    assert first.shape == second.shape
    assert (first != second).all()


def test_a_list_has_the_members_that_are_hinted_in_their_order(samples):
    [sample] = samples(joining, inputs={"xs[2]": {"shape": [3]}, "xs[0]": {"shape": [1]}, "xs[1]": {"shape": [2]}})
    assert [member.shape for member in sample.inputs["xs"]] == [(1,), (2,), (3,)]


@pytest.mark.parametrize("names", [["xs"], ["xs[1]"], ["xs[0]", "xs[2]", "extra"]])
def test_no_hint_for_a_list_is_dropped_unseen(samples, names):
    with pytest.raises(InputError, match="do not name its members in turn"):
        samples(joining, inputs={name: {} for name in names})


def test_hard_values_reach_each_member(samples):
    found = [[bool(np.isnan(member).any()) for member in sample.inputs["xs"]] for sample in samples(joining, "nan")]
    assert [True, False] in found
    assert [False, True] in found


def test_every_probe_takes_a_list_and_an_axis_that_an_input_lacks(samples):
    inputs = {"xs[0]": {}, "xs[1]": {}, "extra": {"shape": []}}
    for sample in samples(joining, "all", ["float32", "int8"], attrs={"axis": 2}, inputs=inputs, without="many-rows"):
        assert (len(sample.inputs["xs"]), sample.inputs["extra"].shape) == (2, ())


def test_indices_cover_their_size(samples):
    assert set(indices(samples).flat) == set(range(9))
    assert set(indices(samples, negative=True).flat) == set(range(-9, 9))


def test_distinct_indices_name_no_element_twice(samples):
    index = indices(samples, distinct=True, negative=True, dtype="int32")
    assert index.dtype == np.int32
    assert (index < 0).any()
    assert (np.sort(index % 9) == np.arange(9)).all()


@pytest.mark.parametrize(
    "hint", [{"distinct": True, "below": 8}, {"dtype": "uint8", "negative": True}, {"dtype": "int8", "below": 129}]
)
def test_indices_that_cannot_exist_are_refused(samples, hint):
    with pytest.raises(InvalidInput, match="cannot hold"):
        indices(samples, **hint)


@pytest.mark.parametrize("hint", ["negative", "distinct"])
def test_hints_for_indices_need_their_size(samples, hint):
    with pytest.raises(ValidationError, match="need `below`"):
        samples(indexing, inputs={"index": {hint: True}})


def test_an_input_of_another_dtype_keeps_to_ordinary_values_that_fit(samples):
    inputs = {"extra": {"dtype": "uint8", "range": [-5, 300], "nonzero": True, "shape": [2000]}}
    for sample in samples(joining, "nan", inputs=inputs):
        extra = sample.inputs["extra"]
        assert (extra.dtype, extra.min(), extra.max()) == (np.uint8, 1, 255)


def test_an_op_without_inputs_is_told_the_dtype(samples):
    assert [sample.attrs for sample in samples(making, dtypes=["float16", "int8"])] == [
        {"dtype": "float16"},
        {"dtype": "int8"},
    ]
    with pytest.raises(InputError, match="'dtype' is int8, but making is checked in float32"):
        samples(making, attrs={"dtype": "int8"})
