import importlib
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from opconform.worker import Unavailable

releases = importlib.import_module("opconform.adapters.releases")
ROOT = Path(__file__).parents[2]


def test_an_older_release_is_refused_by_name(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", SimpleNamespace(__version__="2.4.1+cu121"))
    with pytest.raises(Unavailable, match=r"torch 2\.4\.1\+cu121 is too old: opconform needs 2\.5 or later"):
        releases.require("torch")


@pytest.mark.parametrize("version", ["2.5.0a0+git1234", "2.13.0", "3.0", "0.0.0+vendor", "nightly"])
def test_other_builds_are_let_in(monkeypatch, version):
    monkeypatch.setitem(sys.modules, "torch", SimpleNamespace(__version__=version))
    assert releases.require("torch") is None


@pytest.mark.parametrize(("framework", "oldest"), releases.OLDEST.items())
def test_each_oldest_release_is_run_and_documented(framework, oldest):
    assert re.search(rf"RELEASE = .*{framework}(-cpu)?=={oldest}\.", (ROOT / "tox.ini").read_text())
    assert re.search(rf"`{framework}`.* {oldest}\b", (ROOT / "docs" / "backends.md").read_text())
