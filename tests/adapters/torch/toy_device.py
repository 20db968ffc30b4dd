"""Registers the device of toy_device.cpp as `toy`, the way a vendor's package does on import."""

import os
import types

import torch

torch.ops.load_library(os.environ["TOY_LIBRARY"])
torch.utils.rename_privateuse1_backend("toy")
toy = types.ModuleType("torch.toy")
toy.is_available, toy.device_count, toy.current_device = (lambda: True), (lambda: 1), (lambda: 0)
toy.synchronize = lambda device=None: None
torch._register_device_module("toy", toy)
