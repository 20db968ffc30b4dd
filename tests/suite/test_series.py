"""A series stands for many entries of `probes`, in any case file."""

import pytest

from opconform.errors import InputError
from opconform.suite.check import Tier
from opconform.suite.load import load_file

POOL = "attrs: {kernel_size: 3}, inputs: {x: {shape: [rows, 3, n]}}"


@pytest.fixture
def checks_of(tmp_path):
    def load(*entries, op="max_pool1d"):
        (path := tmp_path / "own.yaml").write_text(
            f"op: {op}\nprobes:\n" + "".join(f"  - {{{it}}}\n" for it in entries)
        )
        return {check.id.removeprefix(f"{op}/"): check for check in load_file(path)}

    return load


def test_it_keeps_the_entrys_shapes_where_it_has_none_of_its_own(checks_of):
    checks = checks_of(f"use: pooling, sizes: {{n: 11}}, {POOL}")
    [usual], [wide] = checks["ordinary/int8/forward"].build(), checks["ordinary-wide/float16/grad"].build()
    assert (usual.inputs["x"].shape, usual.attrs) == ((7, 3, 11), {"kernel_size": 3})
    assert (wide.inputs["x"].shape, wide.attrs) == ((2, 259, 6), {"kernel_size": 2})


def test_the_entrys_keys_bear_on_all_of_it(checks_of):
    checks = checks_of(f"use: pooling, name: mine, dtypes: float64, checks: grad, tier: full, without: ties, {POOL}")
    assert {(it.dtype, it.kind.value, it.tier, "mine" in it.case) for it in checks.values()} == {
        ("float64", "grad", Tier.FULL, True)
    }
    assert "ordinary-more-combined-mine/float64/grad" in checks
    assert not any(name.startswith("ties") for name in checks)


def test_a_documents_own_entry_goes_before_it(checks_of):
    checks = checks_of(f"use: windows, tier: full, {POOL}", f"use: nan, dtypes: float32, checks: forward, {POOL}")
    assert [name for name, it in checks.items() if it.tier is not Tier.FULL] == ["nan/float32/forward"]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("use: convolution", "the series 'convolution' is not for max_pool1d"),
        ("use: [pooling, nan]", "needs an entry of its own"),
        ("use: poling", "did you mean 'pooling'"),
        ("use: windows, dtypes: int8, checks: grad", "gives no check"),
        ("use: windows, dtypes: [float32, bool]", "unknown dtype for max_pool1d"),
    ],
)
def test_a_mistake_is_explained(checks_of, entry, words):
    with pytest.raises(InputError, match=words) as caught:
        checks_of(f"{entry}, {POOL}")
    assert "own.yaml:3" in str(caught.value)
