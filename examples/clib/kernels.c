/* Six kernels, written to be right and not to be fast. Sums and exponentials are taken in double. */
#include <math.h>
#include <string.h>

#include "dlarray.h"

static bool same_shape(const DLArray *a, const DLArray *b) {
    return a->ndim == b->ndim && memcmp(a->shape, b->shape, a->ndim * sizeof *a->shape) == 0;
}

int DLGpuRelu(const DLArray *x, DLArray *out) {
    if (!same_shape(x, out)) return -1;
    const float *xs = x->data;
    float *outs = out->data;
    /* Not fmaxf, which would turn NaN into 0. */
    for (int64_t i = 0, count = element_count(x); i < count; i++) outs[i] = xs[i] < 0 ? 0 : xs[i];
    return 0;
}

int DLGpuReluGradient(const DLArray *x, const DLArray *dy, DLArray *out) {
    if (!same_shape(x, dy) || !same_shape(x, out)) return -1;
    const float *xs = x->data, *dys = dy->data;
    float *outs = out->data;
    for (int64_t i = 0, count = element_count(x); i < count; i++) outs[i] = xs[i] > 0 ? dys[i] : 0;
    return 0;
}

int DLGpuMatrixElementwiseAdd(const DLArray *x, const DLArray *y, DLArray *out) {
    if (!same_shape(x, y) || !same_shape(x, out)) return -1;
    const float *xs = x->data, *ys = y->data;
    float *outs = out->data;
    for (int64_t i = 0, count = element_count(x); i < count; i++) outs[i] = xs[i] + ys[i];
    return 0;
}

static double entry(const DLArray *matrix, bool transposed, int64_t row, int64_t column) {
    const float *values = matrix->data;
    return transposed ? values[column * matrix->shape[1] + row] : values[row * matrix->shape[1] + column];
}

int DLGpuMatrixMultiply(const DLArray *x, bool transpose_x, const DLArray *y, bool transpose_y, DLArray *out) {
    if (x->ndim != 2 || y->ndim != 2 || out->ndim != 2) return -1;
    int64_t rows = x->shape[transpose_x], inner = x->shape[!transpose_x], columns = y->shape[!transpose_y];
    if (y->shape[transpose_y] != inner || out->shape[0] != rows || out->shape[1] != columns) return -1;
    float *outs = out->data;
    for (int64_t row = 0; row < rows; row++) {
        for (int64_t column = 0; column < columns; column++) {
            double sum = 0;
            for (int64_t k = 0; k < inner; k++) sum += entry(x, transpose_x, row, k) * entry(y, transpose_y, k, column);
            outs[row * columns + column] = (float)sum;
        }
    }
    return 0;
}

/* log softmax(x) is (x - peak) - log_sum. Adding the two first would lose log_sum beside a large peak. */
typedef struct {
    double peak, log_sum;
} Normaliser;

static Normaliser normaliser(const float *row, int64_t length) {
    double peak = -INFINITY, sum = 0;
    for (int64_t i = 0; i < length; i++) peak = fmax(peak, row[i]);
    for (int64_t i = 0; i < length; i++) sum += exp(row[i] - peak);
    return (Normaliser){peak, log(sum)};
}

static double log_softmax(float x, Normaliser row) { return (x - row.peak) - row.log_sum; }

int DLGpuSoftmax(const DLArray *x, DLArray *out) {
    if (x->ndim != 2 || !same_shape(x, out)) return -1;
    const float *xs = x->data;
    float *outs = out->data;
    int64_t length = x->shape[1];
    for (int64_t start = 0, count = element_count(x); start < count; start += length) {
        Normaliser row = normaliser(xs + start, length);
        for (int64_t i = start; i < start + length; i++) outs[i] = (float)exp(log_softmax(xs[i], row));
    }
    return 0;
}

int DLGpuSoftmaxCrossEntropy(const DLArray *logits, const DLArray *labels, DLArray *out) {
    if (logits->ndim != 2 || !same_shape(logits, labels) || element_count(out) != 1) return -1;
    const float *xs = logits->data, *weights = labels->data;
    int64_t length = logits->shape[1];
    double loss = 0;
    for (int64_t start = 0, count = element_count(logits); start < count; start += length) {
        Normaliser row = normaliser(xs + start, length);
        for (int64_t i = start; i < start + length; i++) loss -= weights[i] * log_softmax(xs[i], row);
    }
    *(float *)out->data = (float)(loss / logits->shape[0]);
    return 0;
}
