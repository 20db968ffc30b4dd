"""MindSpore's own words for an op, a dtype or a derivative that it lacks. Almost every op has its own.

A refusal says what is lacking. A kernel that fails to start, an internal assertion and code that breaks under NumPy 2
do not, and are errors.
"""

from __future__ import annotations

import re

_NO_KERNEL = (
    r"Select \w+ operator\[\w+\] fail! Unsupported data type",
    r"Unsupported op \[\w+\] on \w+",
    r"The kernel \w+ unregistered|Not found op \w+ on device",
    r"does not support this kernel data type",
    r"Unsupported input data type for operator",
    r"unsupported reduce operation for bool",
)
_STATED_LIMIT = (
    r"'L2Normalize', the parameter of 'epsilon' can not be zero",  # too small for float16
    r"primitive\[BatchNorm\], the (rank of images|eps) must be in",
    r"primitive\[PadV3\], the input dims for reflect mode must be less than or equal to 4",
    r"'PadV3' reflect mode, Padding size must be less than the corresponding input dimension",
    r"primitive\[TopK\], the k must be in \(0,\d+\], but got 0",
    r"Shape of input should not contain 0, bug got shape",  # OneHot
    r"primitive\[Matrix(Determinant|Inverse)\], the row size must be greater than or equal to 2",
    r"When creating an instance of '\w+', all arguments are required to be constants",  # a kernel of symbolic size
    r"enable_dynamic, the corresponding shape of inputs should be a tuple/list of positive",  # a symbolic size of 0
    r"the `pads` is no more than half of the `kernel_size`",
    r"Primitive\[Cdist\], rank of input_x and input_y must be equal",
    r"When handling script 'Tensor\(input_data.* the inputs should be constant",  # hann_window is written in NumPy
    r"adaptive_avg_pool1d input's last dimension must be (divisible by|greater or equal to) output size",
    r"'Conv3DTranspose', the depth of parameter 'dilation' must be 1",
    r"For Svd, the input can not be a empty tensor",
    r"Unsupported input shape dimension\. The shape should not be empty",  # the FFTs
    r"For 'Einsum', the (shape can not contain zero|dim of inputs' shape can not be zero|same ellipsis in equation)",
)
_NO_DERIVATIVE = (
    r"bprop not defined",
    r"MaxPoolGradGrad does not support on CPU",
    r"gradient not support for complex type",
)
_DTYPE_NOT_ACCEPTED = (
    r"the input argument\[\w+\] must be a type of",
    r"the input\[\w+\] supports types:",
    r"the input dtype (must|should) be",
    r"the d?type of (the )?'?input'?( and 'other'|, 'min' and 'max')? (must|should) (not )?be",
    r"types must be the same and be one of",
    r"For '(Left|Right)Shift', the dtype of two args should be same",  # as after a sum that was widened
    r"'UnsortedSegmentMax', the element of 'x' must be one of",
    r"Window', the 'dtype' should be one of",
    r"does not accept dtype",
    r"should be in dtype support list",  # Ascend
    r"does not support complex input",
    r"only \['np\.int_', [^\]]*\] are allowed for dtype",  # mindspore.numpy
    r"'input' type is not supported",
    r"[Tt]ype implicit conversion between \S+ and \S+ is not supported",
    r"(the type |type_id:)\w+ ?is invalid",
)
_REFUSAL = re.compile("|".join((*_NO_KERNEL, *_STATED_LIMIT, *_NO_DERIVATIVE, *_DTYPE_NOT_ACCEPTED)))


def is_refusal(error: Exception) -> bool:
    return isinstance(error, NotImplementedError) or _REFUSAL.search(str(error)) is not None
