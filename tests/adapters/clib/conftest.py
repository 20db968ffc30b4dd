import shutil
import subprocess
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[3] / "examples" / "clib"


@pytest.fixture(scope="session")
def example(tmp_path_factory):
    """The example library, built as the docs say."""
    if not (shutil.which("cc") and shutil.which("make")):
        pytest.skip("needs a C compiler and make")
    library = tmp_path_factory.mktemp("clib") / "libkernels.so"
    subprocess.run(["make", "-C", EXAMPLE, f"LIBRARY={library}"], check=True, capture_output=True)
    return str(library)


@pytest.fixture
def build(example, tmp_path):
    def library(source, *, runtime=True):
        """A library of this C source and, unless it brings its own, the example's runtime."""
        path = tmp_path / "custom.c"
        path.write_text(f'#include <assert.h>\n#include <stdlib.h>\n#include "dlarray.h"\n{source}\n')
        sources = [path, EXAMPLE / "runtime.c"] if runtime else [path]
        subprocess.run(["cc", "-shared", "-fPIC", "-I", EXAMPLE, "-o", path.with_suffix(".so"), *sources], check=True)
        return str(path.with_suffix(".so"))

    return library


@pytest.fixture(autouse=True)
def _no_inherited_library(monkeypatch):
    monkeypatch.delenv("OPCONFORM_CLIB", raising=False)
    monkeypatch.delenv("OPCONFORM_CLIB_DEVICES", raising=False)
