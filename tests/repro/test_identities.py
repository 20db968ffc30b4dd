"""A script for results that are not unique judges their identities, and accepts a fixed kernel with other signs."""

SKEWED = """
def kernel(x):
    q, r = np.linalg.qr(x)
    return q * np.float32(2), r / np.float32(2)
"""
NEGATED = "def kernel(x): return tuple(-factor for factor in np.linalg.qr(x))"


def test_a_factor_that_is_not_orthonormal(vendor):
    vendor.kernel("qr", SKEWED)
    vendor.case("qr", "inputs: {x: {uniform: [-3, 3], shape: [2, 5, 4]}}")
    assert "from 40 input elements to 1" in vendor.repro()
    done = vendor.script()
    assert (done.returncode, done.stderr.strip()) == (1, "FAIL: q.H @ q is not what it should be")
    assert vendor.passes_with(NEGATED)
