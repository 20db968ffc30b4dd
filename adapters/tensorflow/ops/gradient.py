"""Gradient kernels. TensorFlow has none for gelu, softmax and log_softmax."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "sigmoid_grad": lambda y, dy: tf.raw_ops.SigmoidGrad(y=y, dy=dy),
    "tanh_grad": lambda y, dy: tf.raw_ops.TanhGrad(y=y, dy=dy),
    "relu_grad": lambda x, dy: tf.raw_ops.ReluGrad(gradients=dy, features=x),
    "elu_grad": lambda y, dy: tf.raw_ops.EluGrad(gradients=dy, outputs=y),
    "selu_grad": lambda y, dy: tf.raw_ops.SeluGrad(gradients=dy, outputs=y),
    "softplus_grad": lambda x, dy: tf.raw_ops.SoftplusGrad(gradients=dy, features=x),
}
