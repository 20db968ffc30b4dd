import ctypes

import numpy as np
import pytest

from opconform.worker import Target, Tensor, Unavailable

X, Y = np.random.RandomState(0).uniform(-3, 3, (2, 3, 4)).astype(np.float32)
SOFTMAX = np.exp(X) / np.exp(X).sum(1, keepdims=True)
LOSSES = -(Y * np.log(SOFTMAX)).sum(1)

# Stands in for a GPU: its memory holds values negated, so they are of no use unless copied by the library.
FAKE_GPU = """
int live;
int DLArrayAlloc(const int64_t *shape, int64_t ndim, DLContext ctx, DLArray **out) {
    if (ctx.device_type != DL_GPU || ctx.device_id > 1) return -1;
    DLArray *array = *out = malloc(sizeof *array);
    *array = (DLArray){0, {0, DL_GPU}, ndim, malloc(ndim * sizeof *shape)};  /* always on the first card */
    for (int axis = 0; axis < ndim; axis++) array->shape[axis] = shape[axis];
    array->data = malloc(element_count(array) * sizeof(float));
    live++;
    return 0;
}
int DLArrayFree(DLArray *array) { free(array->data); free(array->shape); free(array); live--; return 0; }
int DLArrayCopyFromTo(const DLArray *from, DLArray *to, void *stream) {
    if (from->ctx.device_type == to->ctx.device_type) return -1;
    for (int i = 0; i < element_count(to); i++) ((float *)to->data)[i] = -((float *)from->data)[i];
    return 0;
}
int DLGpuRelu(const DLArray *x, DLArray *out) {
    float *xs = x->data, *outs = out->data;
    for (int i = 0; i < element_count(x); i++) outs[i] = xs[i] < 0 ? xs[i] : 0;
    return 0;
}
"""

OTHER_KERNELS = """
#define EACH(value) for (int i = 0; i < element_count(out); i++) ((float *)out->data)[i] = value; return 0;
#define AT(array, i) ((float *)array->data)[i]
int DLGpuMatrixElementwiseMultiply(const DLArray *x, const DLArray *y, DLArray *out) { EACH(AT(x, i) * AT(y, i)) }
int DLGpuMatrixMultiplyByConst(const DLArray *x, float y, DLArray *out) { EACH(AT(x, i) * y) }
int DLGpuReduceSumAxisZero(const DLArray *x, DLArray *out) {
    if (out->ndim != 1 || x->shape[0] != 2) return -1;
    EACH(AT(x, i) + AT(x, i + x->shape[1]))
}
"""


@pytest.fixture
def call(load, evaluate):
    def reply(library, op, *inputs, **keywords):
        return evaluate(load("clib", library=library), op, *inputs, mode="eager", **keywords)

    return reply


def assert_gives(reply, expected):
    assert (reply.outcome, reply.mutated) == ("ok", ()), reply.message
    assert reply.outputs[0].shape == expected.shape
    np.testing.assert_allclose(reply.outputs[0].data, expected, rtol=1e-5, atol=1e-6)


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "expected", "kernel"),
    [
        ("relu", [X], {}, np.maximum(X, 0), "DLGpuRelu"),
        ("relu", [np.float32("nan")], {}, np.float32("nan"), "DLGpuRelu"),
        ("relu", [X[:0]], {}, X[:0], "DLGpuRelu"),
        ("relu_grad", [X, Y], {}, Y * (X > 0), "DLGpuReluGradient"),
        ("add", [Tensor.of(X, "transposed"), Tensor.of(Y, "strided")], {}, X + Y, "DLGpuMatrixElementwiseAdd"),
        ("softmax", [X], {"axis": 1}, SOFTMAX, "DLGpuSoftmax"),
        ("softmax", [X[0]], {"axis": -1}, SOFTMAX[0], "DLGpuSoftmax"),
        ("softmax", [X[:, None]], {"axis": -1}, SOFTMAX[:, None], "DLGpuSoftmax"),
        ("softmax", [np.float32([3e38, 3e38])], {"axis": 0}, np.float32([0.5, 0.5]), "DLGpuSoftmax"),
        ("softmax_cross_entropy", [X, Y], {"reduction": "mean"}, LOSSES.mean(), "DLGpuSoftmaxCrossEntropy"),
        ("softmax_cross_entropy", [X, Y], {"reduction": "none"}, LOSSES, "DLGpuSoftmaxCrossEntropy"),
    ],
)
def test_the_example_computes_each_op_and_the_trace_names_it(call, example, op, inputs, attrs, expected, kernel):
    reply = call(example, op, *inputs, trace=True, **attrs)
    assert_gives(reply, expected)
    assert reply.kernels == (kernel,)


@pytest.mark.parametrize("left", ["contiguous", "transposed"])
@pytest.mark.parametrize("right", ["contiguous", "transposed"])
def test_matmul_in_each_layout(call, example, left, right):
    assert_gives(call(example, "matmul", Tensor.of(X, left), Tensor.of(Y[:2].T, right)), X @ Y[:2].T)


def test_a_transposed_layout_sets_the_transpose_flag(call, build):
    library = build(
        "int DLGpuMatrixMultiply(const DLArray *x, bool tx, const DLArray *y, bool ty, DLArray *out)"
        "{ return 100 * tx + 10 * ty + x->shape[0]; }"
    )
    assert "returned 104" in call(library, "matmul", Tensor.of(X, "transposed"), Y.T).message


def test_the_kernels_that_the_example_lacks(call, build):
    library = build(OTHER_KERNELS)
    assert_gives(call(library, "multiply", X, Y), X * Y)
    assert_gives(call(library, "multiply", np.float32(1.5), X), 1.5 * X)
    assert call(library, "multiply", X, np.float32(1.5), trace=True).kernels == ("DLGpuMatrixMultiplyByConst",)
    assert_gives(call(library, "sum", X[:2], axis=(0,), keepdims=True), X[:2].sum(0, keepdims=True))
    assert call(library, "sum", X, axis=None, keepdims=False).outcome == "unsupported"


@pytest.mark.parametrize(
    ("op", "inputs", "attrs"),
    [
        ("relu", [X.astype(np.float64)], {}),
        ("add", [X, Y[0]], {}),
        ("add", [X, Y[0, 0]], {}),
        ("softmax", [X], {"axis": 0}),
        ("matmul", [X, Y[0]], {}),
    ],
)
def test_what_the_interface_cannot_express_is_unsupported(call, example, op, inputs, attrs):
    assert call(example, op, *inputs, **attrs).outcome == "unsupported"


def test_an_absent_symbol_is_unmapped(call, example):
    assert call(example, "multiply", X, Y).outcome == "unmapped"


def test_a_return_code_is_an_error(call, example):
    reply = call(example, "matmul", X, Y)
    assert (reply.outcome, reply.message) == ("error", "CallFailed: DLGpuMatrixMultiply returned -1")


def test_a_kernel_that_changes_its_input_is_seen(call, build):
    library = build("int DLGpuRelu(const DLArray *x, DLArray *out) { *(float *)x->data = 0; return 0; }")
    assert call(library, "relu", X).mutated == (0,)


def test_a_gpu_context_goes_through_the_runtime_and_frees_everything(call, build):
    library = build(FAKE_GPU, runtime=False)
    assert_gives(call(library, "relu", X, device="gpu:0"), np.maximum(X, 0))
    assert ctypes.c_int.in_dll(ctypes.CDLL(library), "live").value == 0


def test_memory_on_another_device_is_a_fallback(call, build):
    assert call(build(FAKE_GPU, runtime=False), "relu", X, device="gpu:1").outcome == "fallback"


def test_the_environment_names_the_library_and_its_devices(load, example, monkeypatch):
    monkeypatch.setenv("OPCONFORM_CLIB", example)
    monkeypatch.setenv("OPCONFORM_CLIB_DEVICES", "cpu, gpu:0,cuda")
    adapter = load("clib")
    assert [adapter.why_unavailable(Target("eager", device)) for device in adapter.devices()] == [
        None,
        "the library cannot use gpu:0: DLArrayAlloc returned -1",
        "the library cannot use cuda: a device is 'cpu' or 'gpu:N', not 'cuda'",
    ]


def test_a_library_that_is_missing_or_incomplete_is_explained(load, build):
    with pytest.raises(Unavailable, match="OPCONFORM_CLIB"):
        load("clib")
    with pytest.raises(OSError, match=r"cannot be loaded.*absolute path"):
        load("clib", library="build/absent.so")
    with pytest.raises(ValueError, match="does not export DLArrayAlloc"):
        load("clib", library=build("", runtime=False))
    with pytest.raises(ValueError, match="no option 'path'"):
        load("clib", path="x.so")
