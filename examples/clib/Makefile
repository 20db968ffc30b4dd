# `make -C examples/clib` builds libkernels.so here; LIBRARY=/some/path.so builds it there.
LIBRARY ?= libkernels.so
CFLAGS ?= -O2 -Wall -Wextra

$(LIBRARY): kernels.c runtime.c dlarray.h
	$(CC) $(CFLAGS) -std=c99 -shared -fPIC -o $@ kernels.c runtime.c -lm
