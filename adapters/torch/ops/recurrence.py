"""The cell of a plain recurrent layer."""

from __future__ import annotations

import torch

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "rnn_cell": lambda *inputs, activation: getattr(torch, f"rnn_{activation}_cell")(*inputs),
}
