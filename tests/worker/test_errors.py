import pytest

from opconform.worker.errors import is_accident, is_device_error


@pytest.mark.parametrize(
    ("message", "accident", "device"),
    [
        ("ValueError: shapes (2,) and (3,) do not broadcast", False, False),
        ("RuntimeError: Expected all tensors to be on the same device", False, False),
        ("IndexError: Dimension out of range", False, False),
        ("AttributeError: module 'npu' has no attribute 'sofmax'", True, False),
        ("NameError: name 'axes' is not defined", True, False),
        ("MemoryError:", True, False),
        ("RuntimeError: CUDA error: out of memory", True, False),
        ("XlaRuntimeError: RESOURCE_EXHAUSTED: no room", True, False),
        ("RuntimeError: CUDA error: an illegal memory access was encountered", True, True),
        ("InternalError: CUDA_ERROR_LAUNCH_FAILED", True, True),
        ("RuntimeError: VK_ERROR_DEVICE_LOST", True, True),
        ("DeviceError: queue 3 stalled", True, True),
    ],
)
def test_a_message_tells_its_cause(message, accident, device):
    assert (is_accident(message), is_device_error(message)) == (accident, device)
