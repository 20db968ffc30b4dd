import hashlib
import itertools

import numpy as np
import pytest

from opconform.errors import InputError
from opconform.suite.check import Tier
from opconform.suite.load import load_checks
from opconform.suite.probes.pairwise import pairwise


@pytest.fixture
def expand(tmp_path):
    def checks(op, probes):
        path = tmp_path / "probes.yaml"
        path.write_text(f"op: {op}\nprobes:\n  - {probes}\n")
        return load_checks([path], tier=Tier.FULL)

    return checks


@pytest.mark.parametrize("counts", [[], [3], [2, 3], [3, 3, 3], [2, 4, 3, 2, 5]])
def test_pairwise_holds_every_pair(counts):
    rows = pairwise(counts)
    assert rows
    for a, b in itertools.combinations(range(len(counts)), 2):
        assert len({(row[a], row[b]) for row in rows}) == counts[a] * counts[b]


def test_names_spell_out_what_varies(expand):
    checks = expand("sum", "{use: ordinary, name: x, dtypes: float32, checks: forward, vary: {axis: [-1, [0, 1]]}}")
    assert [check.case for check in checks] == ["ordinary-x-axis.-1", "ordinary-x-axis.0x1"]


def test_hard_values_are_given_only_by_name(expand):
    [check] = expand("sum", "{use: hard-values, dtypes: float32, checks: forward}")
    values = np.concatenate([sample.inputs["x"].ravel() for sample in check.build()])
    assert (np.nanmin(abs(values)) < 1e-20, np.nanmax(values) > 1e20, np.isnan(values).any()) == (True, True, True)
    assert "hard-values" not in {it.case for it in expand("sum", "{use: all, dtypes: float32}")}


def test_a_domain_holds_in_every_probe(expand):
    for check in expand("log", "{use: all, dtypes: float32, inputs: {x: {range: [1, 2], domain: [0.5, 8]}}}"):
        for sample in check.build():
            assert ((sample.inputs["x"] >= 0.5) & (sample.inputs["x"] <= 8)).all(), check.id


def test_the_full_tier_has_every_16_bit_value(expand):
    [check] = expand("tanh", "{use: exhaustive, dtypes: bfloat16, checks: forward}")
    [sample] = check.build()
    assert len(np.unique(sample.inputs["x"].view(np.uint16))) == 2**16 - 254 + 1  # the NaNs count as one


def test_inputs_are_the_same_on_every_machine(expand):
    digest = hashlib.sha256()
    for check in expand("kl_div", "{use: [ordinary, small], dtypes: float64, inputs: {y: {holds: log-probabilities}}}"):
        for sample in check.build():
            digest.update(b"".join(array.tobytes() for array in sample.inputs.values()))
    assert digest.hexdigest()[:16] == "d3b7cc0256cb8113"


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("dence", "unknown probe 'dence'\n  hint: did you mean 'dense'"),
        ("axes", "the probe 'axes' gives no check for tanh"),
        ("{use: all, inputs: {y: {}}}", "unknown input of tanh 'y'"),
        ("{use: all, inputs: {x: {shape: [k]}}}", "the size 'k' has no value"),
        ("{use: all, dtypes: int8}", "int8"),
    ],
)
def test_a_bad_entry_is_refused_with_its_line(expand, entry, message):
    with pytest.raises(InputError, match=f"probes.yaml:3: .*{message}"):
        expand("tanh", entry)
