# `make -C examples/clib` builds libkernels.so here; LIBRARY=/some/path.so builds it there.
# `make -C examples/clib gpu` builds libgpu.so, or GPU_LIBRARY, with the nvcc of CUDA_HOME or of the PATH.
LIBRARY ?= libkernels.so
GPU_LIBRARY ?= libgpu.so
NVCC ?= $(if $(CUDA_HOME),$(CUDA_HOME)/bin/nvcc -L$(CUDA_HOME)/lib,nvcc)
CFLAGS ?= -O2 -Wall -Wextra

$(LIBRARY): kernels.c runtime.c dlarray.h
	$(CC) $(CFLAGS) -std=c99 -shared -fPIC -o $@ kernels.c runtime.c -lm

.PHONY: gpu
gpu: $(GPU_LIBRARY)

$(GPU_LIBRARY): gpu.cu dlarray.h
	$(NVCC) -O2 --extended-lambda -shared -Xcompiler -fPIC -o $@ gpu.cu
