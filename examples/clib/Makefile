# `make -C examples/clib` builds libkernels.so here; LIBRARY=/some/path.so builds it there.
# `make -C examples/clib gpu` builds libgpu.so, or GPU_LIBRARY, with nvcc.
LIBRARY ?= libkernels.so
GPU_LIBRARY ?= libgpu.so
CFLAGS ?= -O2 -Wall -Wextra

$(LIBRARY): kernels.c runtime.c dlarray.h
	$(CC) $(CFLAGS) -std=c99 -shared -fPIC -o $@ kernels.c runtime.c -lm

.PHONY: gpu
gpu: $(GPU_LIBRARY)

$(GPU_LIBRARY): gpu.cu dlarray.h
	nvcc -O2 --extended-lambda -shared -Xcompiler -fPIC -o $@ gpu.cu
