"""ONNX's own node tests on ONNX Runtime, for pytest."""

import onnx.backend.test
import onnxruntime.backend

OnnxBackendNodeModelTest = onnx.backend.test.BackendTest(onnxruntime.backend, __name__).test_cases[
    "OnnxBackendNodeModelTest"
]
