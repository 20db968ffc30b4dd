"""Call every op of PyTorch's OpInfo table on its float32 samples, check nothing, and print how many ran."""

import contextlib
import warnings

import torch
from torch.testing._internal.common_methods_invocations import op_db

warnings.simplefilter("ignore")
torch.set_num_threads(1)
executed = 0
for op in op_db:
    with contextlib.suppress(Exception):  # an op that needs another device
        for sample in op.sample_inputs("cpu", torch.float32) if op.supports_dtype(torch.float32, "cpu") else ():
            op(sample.input, *sample.args, **sample.kwargs)
            executed += 1
print(executed)
