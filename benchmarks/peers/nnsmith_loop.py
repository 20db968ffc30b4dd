"""NNSmith on ONNX Runtime, at its defaults: `nnsmith_loop.py CPU_SECONDS SEED LOG`.

Prints JSON, and saves the model and the inputs of the N-th distinct report beside LOG, as N.onnx and N.npz.
"""

from __future__ import annotations

import contextlib
import functools
import json
import os
import random
import re
import sys
import time
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch

# Release 0.1.0 uses a function that ONNX has dropped, and the exporter that was PyTorch's default then.
onnx._serialize = lambda model: model.SerializeToString()
torch.onnx.export = functools.partial(torch.onnx.export, dynamo=False)

import nnsmith.cli.fuzz as fuzz  # noqa: E402
from omegaconf import OmegaConf  # noqa: E402

_INFO = 1


class Loop(fuzz.FuzzingLoop):
    """It keeps the first report of each look in memory, in place of a folder on disk."""

    def __init__(self, seed: int) -> None:
        config = OmegaConf.load(Path(fuzz.__file__).parents[1] / "config" / "main.yaml")
        config.model.type, config.backend.type = "onnx", "onnxruntime"
        config.fuzz.seed, config.fuzz.root = seed, "reports"
        super().__init__(config)
        self.elements: list[int] = []
        self.reports: dict[str, fuzz.TestCase] = {}

    def validate_and_report(self, testcase: fuzz.TestCase) -> bool:
        oracle = testcase.oracle
        self.elements.append(sum(it.size for it in (*oracle.input.values(), *oracle.output.values())))
        if report := self.factory.verify_testcase(testcase):
            ops = " ".join(sorted({node.op_type for node in testcase.model.native_model.graph.node} - {"Constant"}))
            error = re.sub(r"'[^']*'|/\S+|\d+", "", report.log.strip().splitlines()[-1])
            look = f"wrong values: {ops}" if report.symptom.value == "inconsistency" else error
            self.reports.setdefault(look, testcase)
        return not report


def main(seconds: str, seed: str, log: str) -> None:
    torch.set_num_threads(1)
    loop = Loop(int(seed))  # which tries every op in every dtype first, and is not timed
    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), 2)
    onnxruntime.set_default_logger_severity(_INFO)
    started = time.process_time()
    while time.process_time() - started < float(seconds):
        with contextlib.suppress(Exception):  # as in its own loop, which goes by the clock
            loop.validate_and_report(loop.make_testcase(random.getrandbits(32)))
    print(json.dumps({"cpu": time.process_time() - started, "elements": loop.elements, "reports": list(loop.reports)}))
    for number, testcase in enumerate(loop.reports.values()):
        onnx.save(testcase.model.native_model, Path(log).with_name(f"{number}.onnx"))
        np.savez(Path(log).with_name(f"{number}.npz"), **testcase.oracle.input)


if __name__ == "__main__":
    main(*sys.argv[1:])
