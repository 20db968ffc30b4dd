"""TensorFlow's own words for lacking an op, a dtype or a derivative. The type of the exception alone tells nothing."""

from __future__ import annotations

import re

_REFUSALS = re.compile(
    "|".join(
        [
            # The op's definition leaves the dtype out: eagerly, and while tracing.
            r"Value for attr '\w+' of \w+ is not in the list of allowed values",
            r"has DataType \w+ not in list of allowed values",
            r"must be a floating point tensor",
            r"does not support complex dtypes",
            r"Input must be either real or complex",
            # The device has no kernel for it.
            r"Could not find device for node",
            r"enable_soft_placement=0\. Supported device types",
            r"because no supported kernel for \w+ devices is available",
            r"No OpKernel was registered to support Op",
            r"No registered '\w+' OpKernel for",
            r"Detected unsupported operations when trying to compile graph",
            r"Cast \w+ to \w+ is not supported",
            r"TileOp : The input data type is not supported",
            r"No WhereOp available for float16/half type on CPU",
            r"Current CPU implementation(s do| does) not yet support dilation rates",
            r"CPU implementation of Conv3D currently only supports dilated rates of 1",
            r"Current implementation only supports equal length strides",
            r"Gradients for grouped convolutions are not supported on CPU",
            r"XLA does not support pooling ops with explicit padding",
            r"Strides != 1 or -1 are not yet implemented",  # XLA's update of a slice
            # It reflects only once: in its own kernel, and in XLA's.
            r"paddings must be less than the dimension size",
            r"[lr]hs_padding <= dim_size - excluded_edges",
            # The release is older than the function.
            r"module '[\w.]*keras[\w.]*' has no attribute",
            # It has no derivative.
            r"gradient registry has no entry for",
            r"No gradient defined for operation",
            r"Value for attr 'padding' of \"EXPLICIT\" is not in the list of allowed values",  # MaxPoolGradGrad
        ]
    )
)

# Conv3D has no groups on the CPU. Its own kernel and oneDNN's say so in the words that they have for invalid channels.
_CHANNELS = (
    re.compile(r"channels in filter \((?P<filter>[1-9]\d*)\) must match last dimension of input \((?P<input>\d+)\)"),
    re.compile(r"input and filter must have the same depth: (?P<input>\d+) vs (?P<filter>[1-9]\d*)"),
)


def _lacks_groups(message: str) -> bool:
    matches = (pattern.search(message) for pattern in _CHANNELS)
    return "conv3d" in message.lower() and any(it and int(it["input"]) % int(it["filter"]) == 0 for it in matches)


def is_refusal(error: Exception) -> bool:
    return isinstance(error, NotImplementedError) or bool(_REFUSALS.search(str(error))) or _lacks_groups(str(error))
