"""Structured matrices are what their names say, and the same bits everywhere."""

import hashlib

import numpy as np
import pytest

from opconform.suite import draws
from opconform.suite.probes.structures import MATRIX_STRUCTURES, STRUCTURES, graded_spectrum, matrices

REAL = draws.uniform(1, (2, 19, 19), -4, 4)
KINDS = {"real": REAL, "complex": REAL + 1j * draws.uniform(2, REAL.shape, -1, 1)}


@pytest.mark.parametrize("like", KINDS.values(), ids=KINDS)
def test_each_has_its_structure_and_is_well_conditioned(like):
    made = {structure: STRUCTURES[structure](5, like) for structure in MATRIX_STRUCTURES}
    triangular = made.pop("triangular")
    assert max(np.linalg.cond(side(triangular)).max() for side in (np.tril, np.triu)) < 8
    for structure, x in made.items():
        assert (np.linalg.cond(x) < 4).all()
        assert (x != 0).all()
        assert (x == x.conj().swapaxes(-1, -2)).all() == (structure != "well-conditioned")
    assert np.linalg.eigvalsh(made["positive-definite"]).min() > 0 > np.linalg.eigvalsh(made["hermitian"]).min()


@pytest.mark.parametrize("shape", [(7, 7), (9, 4), (2, 3, 8)])
def test_the_singular_values_are_those_asked_for(shape):
    like = np.zeros(shape, complex)
    spectrum = graded_spectrum(0, like, 20)
    found = np.linalg.svd(matrices("well-conditioned", 0, like, spectrum), compute_uv=False)
    np.testing.assert_allclose(found, spectrum, atol=1e-14)
    assert (found[..., 0] > 2**19 * found[..., -1]).all()


def test_their_bits_are_frozen():
    made = [STRUCTURES[structure](5, like) for structure in MATRIX_STRUCTURES for like in KINDS.values()]
    assert hashlib.sha256(b"".join(x.tobytes() for x in made)).hexdigest()[:16] == "e44de14b4a2a85b6"
