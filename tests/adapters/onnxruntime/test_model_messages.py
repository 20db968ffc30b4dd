"""The models that `export` gets from its worker, run on plain ONNX Runtime."""

from contextlib import closing

import pytest

from opconform.corpus.models import ModelMaker, NoModel

ort = pytest.importorskip("onnxruntime")
onnx = pytest.importorskip("onnx")


@pytest.fixture(scope="module")
def maker():
    with closing(ModelMaker(None, None)) as started:
        yield started


def test_one_model_holds_the_constants_and_serves_every_size(maker, calls_of):
    inputs = "x: {tile: [1, 2], shape: [n, 2]}, w: {values: [[1], [3]], constant: true}"
    calls = calls_of("return x @ w + 0.5", inputs, more="sizes: {n: [1, 3]}")
    [model] = maker.make(calls[:1])
    graph, session = onnx.load_from_string(model).graph, ort.InferenceSession(model)
    assert [onnx.numpy_helper.to_array(it).tolist() for it in graph.initializer] == [[[1], [3]], 0.5]
    [fed] = session.get_inputs()
    assert fed.shape == ["n", 2]
    assert [session.run(None, {fed.name: it.tensors[0].data})[0].tolist() for it in calls] == [[[7.5]], [[7.5]] * 3]


def test_a_step_that_onnx_lacks_is_named(maker, calls_of):
    with pytest.raises(NoModel, match="no binding for lgamma"):
        maker.make(calls_of("return lgamma(x) + 1", "x: [1, 2]"))
