import pytest


@pytest.fixture(scope="session")
def adapter(load):
    """With a second CPU device, which has to be asked for before TensorFlow's runtime starts."""
    tf = pytest.importorskip("tensorflow")
    [cpu] = tf.config.list_physical_devices("CPU")
    tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
    return load("tensorflow")


@pytest.fixture
def bind(adapter, monkeypatch):
    def bound(binding):
        monkeypatch.setitem(adapter.ops, "custom", binding)
        return "custom"

    return bound
