import pytest

pytest.importorskip("openvino")


def test_a_small_transformer_is_judged_whole_and_passes(onnx_file, check_model):
    _, found = check_model(onnx_file(), "-b", "openvino", "--size", "batch=2", "--size", "length=6")
    assert (found.own_nodes, found.judged, found.computing) == (True, 46, 46)
