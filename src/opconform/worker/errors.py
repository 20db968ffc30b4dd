"""What an error's message tells about its cause. The message is `TypeName: text`, or whatever a device wrote."""

from __future__ import annotations

import re

_DEVICE = re.compile(
    r"""\b(CUDA|HIP|ROCm|NPU|XPU|GPU|device|driver|hardware|ECC|DMA|AI\ ?core)[ _-]?(error|fault|exception|hang|reset)
    | illegal[ _](memory|address|instruction) | misaligned[ _]address | memory\ access\ fault | launch[ _]fail
    | device-side\ assert | device[ _-]?(is\ |was\ )?lost | (CUBLAS|CUDNN)_STATUS_(EXECUTION_FAILED|INTERNAL_ERROR)""",
    re.IGNORECASE | re.VERBOSE,
)
_MEMORY = re.compile(
    r"""MemoryError | out[ _-]?of[ _-]?(\w+[ _])?memory | \bOOM\b | bad_alloc | resource[ _]?exhausted | alloc_failed
    | (can't|cannot|unable\ to|failed\ to)\ allocate | (not\ enough|insufficient)\ (\w+\ )?memory""",
    re.IGNORECASE | re.VERBOSE,
)
_BROKEN_CODE = re.compile(
    r"(Attribute|Name|UnboundLocal|Import|ModuleNotFound|Syntax|Recursion|System|OS|FileNotFound|Permission)Error\b"
)


def is_device_error(message: str) -> bool:
    return bool(_DEVICE.search(message)) and not _MEMORY.search(message)


def is_accident(message: str) -> bool:
    """Whether the code, the memory or the device gave out, which says nothing about the inputs."""
    return bool(_BROKEN_CODE.match(message) or _MEMORY.search(message) or _DEVICE.search(message))
