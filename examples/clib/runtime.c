/* Memory for a library that has only the CPU. */
#include <stdlib.h>
#include <string.h>

#include "dlarray.h"

int DLArrayAlloc(const int64_t *shape, int64_t ndim, DLContext ctx, DLArray **out) {
    if (ctx.device_type != DL_CPU || ndim < 1) return -1;
    DLArray *array = malloc(sizeof *array + ndim * sizeof *shape);
    if (!array) return -1;
    *array = (DLArray){.ctx = ctx, .ndim = (int)ndim, .shape = (int64_t *)(array + 1)};
    memcpy(array->shape, shape, ndim * sizeof *shape);
    int64_t count = element_count(array);
    array->data = malloc((count ? count : 1) * sizeof(float)); /* malloc(0) may return NULL */
    if (!array->data) {
        free(array);
        return -1;
    }
    *out = array;
    return 0;
}

int DLArrayFree(DLArray *array) {
    free(array->data);
    free(array);
    return 0;
}

int DLArrayCopyFromTo(const DLArray *from, DLArray *to, void *stream) {
    (void)stream;
    if (element_count(from) != element_count(to)) return -1;
    memcpy(to->data, from->data, element_count(from) * sizeof(float));
    return 0;
}
