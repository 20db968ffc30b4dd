/* The runtime and four kernels for CUDA devices, in plain float32 with one thread for each result or row. */
#include <algorithm>

#include "dlarray.h"

namespace {

template <class Work> __global__ void each_index(int64_t count, Work work) {
    int64_t index = blockIdx.x * int64_t{blockDim.x} + threadIdx.x;
    if (index < count) work(index);
}

/* It waits, so that a kernel's fault is reported by the call that launched it. */
template <class Work> int launch(const DLArray *out, int64_t count, Work work) {
    const int threads = 128;
    if (out->ctx.device_type != DL_GPU || cudaSetDevice(out->ctx.device_id)) return -1;
    if (count) each_index<<<(count + threads - 1) / threads, threads>>>(count, work);
    return cudaGetLastError() || cudaDeviceSynchronize() ? -1 : 0;
}

float *floats(const DLArray *array) { return static_cast<float *>(array->data); }

bool alike(const DLArray *a, const DLArray *b) {
    return std::equal(a->shape, a->shape + a->ndim, b->shape, b->shape + b->ndim);
}

}  // namespace

int DLArrayAlloc(const int64_t *shape, int64_t ndim, DLContext ctx, DLArray **out) {
    if (ctx.device_type != DL_GPU || ndim < 1 || cudaSetDevice(ctx.device_id)) return -1;
    DLArray *array = new DLArray{nullptr, ctx, static_cast<int>(ndim), new int64_t[ndim]};
    std::copy_n(shape, ndim, array->shape);
    if (cudaMalloc(&array->data, element_count(array) * sizeof(float))) {
        DLArrayFree(array);
        return -1;
    }
    *out = array;
    return 0;
}

int DLArrayFree(DLArray *array) {
    cudaError_t error = cudaFree(array->data);
    delete[] array->shape;
    delete array;
    return error ? -1 : 0;
}

int DLArrayCopyFromTo(const DLArray *from, DLArray *to, void *) {
    int64_t count = element_count(from);
    return count != element_count(to) || cudaMemcpy(to->data, from->data, count * sizeof(float), cudaMemcpyDefault) ? -1 : 0;
}

int DLGpuRelu(const DLArray *x, DLArray *out) {
    if (!alike(x, out)) return -1;
    float *xs = floats(x), *outs = floats(out);
    return launch(out, element_count(out), [=] __device__(int64_t i) { outs[i] = xs[i] < 0 ? 0 : xs[i]; });
}

int DLGpuMatrixElementwiseAdd(const DLArray *x, const DLArray *y, DLArray *out) {
    if (!alike(x, out) || !alike(y, out)) return -1;
    float *xs = floats(x), *ys = floats(y), *outs = floats(out);
    return launch(out, element_count(out), [=] __device__(int64_t i) { outs[i] = xs[i] + ys[i]; });
}

int DLGpuMatrixMultiply(const DLArray *x, bool transpose_x, const DLArray *y, bool transpose_y, DLArray *out) {
    if (x->ndim != 2 || y->ndim != 2 || out->ndim != 2) return -1;
    int64_t rows = out->shape[0], columns = out->shape[1], inner = x->shape[!transpose_x];
    if (x->shape[transpose_x] != rows || y->shape[transpose_y] != inner || y->shape[!transpose_y] != columns) return -1;
    float *xs = floats(x), *ys = floats(y), *outs = floats(out);
    return launch(out, rows * columns, [=] __device__(int64_t i) {
        int64_t row = i / columns, column = i % columns;
        float sum = 0;
        for (int64_t k = 0; k < inner; k++)
            sum += xs[transpose_x ? k * rows + row : row * inner + k] * ys[transpose_y ? column * inner + k : k * columns + column];
        outs[i] = sum;
    });
}

int DLGpuSoftmax(const DLArray *x, DLArray *out) {
    if (x->ndim != 2 || !alike(x, out)) return -1;
    float *xs = floats(x), *outs = floats(out);
    int64_t length = x->shape[1];
    return launch(out, x->shape[0], [=] __device__(int64_t row) {
        int64_t start = row * length, end = start + length;
        float peak = -INFINITY, sum = 0;
        for (int64_t i = start; i < end; i++) peak = fmaxf(peak, xs[i]);
        for (int64_t i = start; i < end; i++) sum += outs[i] = expf(xs[i] - peak);
        for (int64_t i = start; i < end; i++) outs[i] /= sum;
    });
}
