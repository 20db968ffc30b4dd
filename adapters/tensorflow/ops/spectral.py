"""Windows, and the short-time Fourier transform. TensorFlow's mel filters have other edges than ONNX's."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding, composed


def stft(x: Any, window: Any = None, *, frame_length: int, hop: int, onesided: bool) -> Any:
    if not onesided:
        raise NotImplementedError("tf.signal.stft gives one side")
    y = tf.signal.stft(x, frame_length, hop, frame_length, None if window is None else lambda *_, **__: window)
    return tf.stack([tf.math.real(y), tf.math.imag(y)], -1)


OPS: dict[str, Binding] = {
    "hann_window": lambda size, periodic, dtype: tf.signal.hann_window(size, periodic, tf.as_dtype(dtype)),
    "hamming_window": lambda size, periodic, dtype: tf.signal.hamming_window(size, periodic, tf.as_dtype(dtype)),
    "stft": composed(stft),
}
