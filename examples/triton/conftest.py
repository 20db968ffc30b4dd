import os

import torch

if not torch.cuda.is_available():
    os.environ["TRITON_INTERPRET"] = "1"  # read when triton is imported

collect_ignore = ["add_rms_norm.yaml"]  # the tests give it to `opconform.check`, so no backend is to run it


def pytest_configure(config):
    config.addinivalue_line("filterwarnings", "ignore::RuntimeWarning:triton")  # the interpreter meets inf and NaN
