import pytest

from opconform.worker.errors import is_accident, is_device_error, states_a_rule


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


@pytest.mark.parametrize(
    ("message", "rule"),
    [
        ("RuntimeError: pad should be at most half of effective kernel size", True),
        ("ValueError: only 4-D inputs are supported", True),
        ("RuntimeError: INTERNAL ASSERT FAILED, please report a bug. Expected a dense tensor", False),
        ("AttributeError: 'NoneType' object must have a shape", False),
        ("IndexError: list index out of range", False),
    ],
)
def test_a_stated_limit_is_told_from_a_failure(message, rule):
    assert states_a_rule(message) == rule
