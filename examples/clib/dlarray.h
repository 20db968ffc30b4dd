/* The DLArray interface. Arrays are float32 and row-major, and the caller allocates outputs.
   Every function returns 0, or -1 if it failed. A library needs the runtime, and any of the kernels. */
#ifndef DLARRAY_H
#define DLARRAY_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { DL_CPU = 1, DL_GPU = 2 };

typedef struct {
    int device_id;
    int device_type;
} DLContext;

typedef struct {
    void *data;
    DLContext ctx;
    int ndim;
    int64_t *shape;
} DLArray;

static inline int64_t element_count(const DLArray *array) {
    int64_t count = 1;
    for (int axis = 0; axis < array->ndim; axis++) count *= array->shape[axis];
    return count;
}

/* The runtime. */
int DLArrayAlloc(const int64_t *shape, int64_t ndim, DLContext ctx, DLArray **out);
int DLArrayFree(DLArray *array);
int DLArrayCopyFromTo(const DLArray *from, DLArray *to, void *stream);

/* The kernels. They are called DLGpu whichever device they run on. */
int DLGpuRelu(const DLArray *x, DLArray *out);
int DLGpuReluGradient(const DLArray *x, const DLArray *dy, DLArray *out);
int DLGpuMatrixElementwiseAdd(const DLArray *x, const DLArray *y, DLArray *out);
int DLGpuMatrixElementwiseAddByConst(const DLArray *x, float y, DLArray *out);
int DLGpuMatrixElementwiseMultiply(const DLArray *x, const DLArray *y, DLArray *out);
int DLGpuMatrixMultiplyByConst(const DLArray *x, float y, DLArray *out);
int DLGpuReduceSumAxisZero(const DLArray *x, DLArray *out);
int DLGpuMatrixMultiply(const DLArray *x, bool transpose_x, const DLArray *y, bool transpose_y, DLArray *out);
int DLGpuSoftmax(const DLArray *x, DLArray *out);
/* The mean over rows; `out` has shape (1,). */
int DLGpuSoftmaxCrossEntropy(const DLArray *logits, const DLArray *labels, DLArray *out);

#ifdef __cplusplus
}
#endif

#endif
