"""TensorFlow: eager, `tf.function` and XLA, on any device that it lists."""

import os
from importlib.util import find_spec

from ..releases import require

os.environ["KERAS_BACKEND"] = "tensorflow"  # or `tf.keras.ops` would run on whichever framework the user last chose
os.environ.setdefault("TF_FORCE_GPU_ALLOW_GROWTH", "true")  # or it takes the memory that other workers need
if not find_spec("tensorflow.python.ipu"):  # Graphcore's last build is of 2.6
    require("tensorflow")

from .adapter import TensorFlowAdapter

__all__ = ["TensorFlowAdapter"]
