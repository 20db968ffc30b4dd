"""`make gpu`, with a made-up device."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / ".ci" / "gpu.py"
ADAPTER = """
import numpy as np
from opconform.worker import HOST, Adapter

class Card(Adapter):
    name = "card"
    ops = {{"neg": {kernel}}}

    def devices(self):
        return ["cpu", "gpu:0"]

    def hardware_name(self, target):
        return {hardware}
"""


@pytest.mark.parametrize(
    ("kernel", "hardware", "code", "words"),
    [
        ("np.negative", "'Card'", 0, "card/eager/gpu:0"),
        ("np.positive", "'Card'", 1, "Gate failed"),
        ("np.negative", "HOST", 1, "no backend sees a GPU"),
    ],
)
def test_it_passes_only_if_a_gpu_ran_and_was_right(project, kernel, hardware, code, words):
    project.write("card.py", ADAPTER.format(kernel=kernel, hardware=hardware))
    command = [sys.executable, SCRIPT, "--python", sys.executable, "--also", "card.py", "--out", "out"]
    done = subprocess.run(command, capture_output=True, text=True)
    if "torch/" in done.stdout or "jax/" in done.stdout:
        pytest.skip("this machine has a real GPU")
    assert (done.returncode, words in done.stdout + done.stderr) == (code, True)
    assert "card/eager/cpu" not in done.stdout
