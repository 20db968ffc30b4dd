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
_RULE = re.compile(
    r"""\b(must|should|needs?\ to|has\ to|have\ to|requires?|only|unsupported|expects?|expected|cannot\ be)\b
    | not\ (yet\ |currently\ )?(supported|implemented|allowed) | (does\ not|doesn't)\ support""",
    re.IGNORECASE | re.VERBOSE,
)
_INTERNAL = re.compile(r"internal\ ?(assert|error)|report\ (a|this)\ bug|unexpected|unreachable", re.IGNORECASE)


def is_device_error(message: str) -> bool:
    return bool(_DEVICE.search(message)) and not _MEMORY.search(message)


def is_accident(message: str) -> bool:
    """Whether the code, the memory or the device gave out, which says nothing about the inputs."""
    return bool(_BROKEN_CODE.match(message) or _MEMORY.search(message) or _DEVICE.search(message))


def states_a_rule(message: str) -> bool:
    """Whether it reads like a limit that the framework sets on purpose. This is a guess, so no gate may rest on it."""
    return bool(_RULE.search(message)) and not (_INTERNAL.search(message) or is_accident(message))
