"""Find MindSpore's devices, and choose among them."""

from __future__ import annotations

import mindspore as ms

# A process can use only one card, so each kind has one id. The vendor's *_VISIBLE_DEVICES says which card that is.
KINDS = {"cpu": "CPU", "gpu:0": "GPU", "ascend:0": "Ascend"}


def discover() -> list[str]:
    return [device for device, kind in KINDS.items() if getattr(ms.device_context, kind.lower()).is_available()]


def select(device: str) -> None:
    # Not `set_device`, which cannot be called again with another kind.
    if ms.get_context("device_target") != KINDS[device]:
        ms.set_context(device_target=KINDS[device])


def hardware_name(device: str) -> str:
    if device == "cpu":
        return ""
    select(device)
    return str(ms.hal.get_device_name(0))


def forbid_reduced_precision(devices: list[str]) -> None:
    if "gpu:0" in devices:
        select("gpu:0")
        ms.device_context.gpu.op_precision.matmul_allow_tf32(False)
        ms.device_context.gpu.op_precision.conv_allow_tf32(False)
    if "ascend:0" in devices:
        select("ascend:0")
        ms.device_context.ascend.op_precision.precision_mode("must_keep_origin_dtype")
        ms.device_context.ascend.op_precision.matmul_allow_hf32(False)
        ms.device_context.ascend.op_precision.conv_allow_hf32(False)
