import runpy
from pathlib import Path

from opconform.reference.op import catalogue


def test_most_planted_faults_get_their_cause_named():
    """On two cheap ops. benchmarks/causes.py measures it on a sample of all."""
    plant = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "causes.py"))["plant"]
    planted = [
        it for op, dtype in (("hard_tanh", "float64"), ("subtract", "int16")) for it in plant(catalogue()[op], dtype)
    ]
    right = [it.is_right(named.most_common(1)[0][0]) for it in planted if (named := it.named())]
    assert len(right) >= 0.7 * len(planted) > 14
    assert sum(right) >= 0.9 * len(right)
