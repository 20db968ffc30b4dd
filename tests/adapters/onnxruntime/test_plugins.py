"""Vendors' real plugin providers, on a machine that may have none of their hardware. `tox -e plugins` installs them."""

import importlib
from types import SimpleNamespace

import pytest

from opconform.worker import HOST, Target, Unavailable

ort = pytest.importorskip("onnxruntime")
providers = importlib.import_module("opconform.adapters.onnxruntime.providers")


def test_qnn_has_its_own_name_and_says_that_it_is_the_host(load):
    pytest.importorskip("onnxruntime_qnn")
    adapter = load("onnxruntime", plugins=["onnxruntime_qnn"])
    assert adapter.devices()[:2] == ["cpu", "qnn"]
    on_the_host = adapter.providers["qnn"].plugin_device.device.type.name == "CPU"
    assert (adapter.hardware_name(Target("graph", "qnn")) == HOST) == on_the_host
    assert adapter.providers["libonnxruntimeprovidersqnn"].name == adapter.providers["qnn"].name
    assert adapter.declared()["qnn.enable_htp_fp16_precision"] == "0"


def test_qnns_float16_is_declared_when_it_is_asked_for(load):
    pytest.importorskip("onnxruntime_qnn")
    given = {"qnn": {"enable_htp_fp16_precision": 1}}
    adapter = load("onnxruntime", plugins=["onnxruntime_qnn"], provider_options=given)
    assert adapter.arithmetic_table(Target("graph", "qnn")) == {"compute": {"float32": "float16"}}


def test_openvinos_plugin_offers_no_device_that_chooses_for_itself(load):
    pytest.importorskip("onnxruntime_ep_openvino")
    try:
        adapter = load("onnxruntime", plugins=["onnxruntime_ep_openvino"])
    except Unavailable:
        pytest.skip("this plugin serves only Intel's hardware")
    assert {it.partition(":")[0] for it in adapter.devices()} == {"cpu", "openvino"}
    assert adapter.hardware_name(Target("graph", "openvino"))


def test_each_device_of_a_plugin_tells_its_hardware(load, monkeypatch):
    """A fake, for an accelerator."""

    def offered(name, kind):
        ids = {"vendor": "Intel", "vendor_id": 0x8086, "device_id": 0x643E}
        return SimpleNamespace(
            ep_name=name, device=SimpleNamespace(type=SimpleNamespace(name=kind), metadata={}, **ids)
        )

    name = "OpenVINOExecutionProvider"
    devices = [offered(name, "CPU"), offered(name, "NPU"), offered(f"{name}.AUTO", "CPU")]
    monkeypatch.setattr(providers, "_register", lambda plugin: devices)
    adapter = load("onnxruntime", plugins=["vendor"])
    hardware = {it: adapter.hardware_name(Target("graph", it)) for it in adapter.devices()}
    assert hardware == {"cpu": "", "openvino": HOST, "openvino:1": "Intel NPU 8086:643e"}


def test_cudnn_does_not_choose_its_algorithms_by_timing(load, monkeypatch):
    monkeypatch.setattr(providers, "_BUILT_IN", ("CUDAExecutionProvider",))
    assert load("onnxruntime").declared()["cuda.cudnn_conv_algo_search"] == "HEURISTIC"
