import pytest


@pytest.fixture(scope="session")
def adapter(load):
    return load("mindspore")


@pytest.fixture(params=["eager", "graph"])
def mode(request):
    return request.param


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    """A failed compilation writes into the working directory."""
    monkeypatch.chdir(tmp_path)
