"""Keep the engine's own matrix products on one thread."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

import numpy  # noqa: F401 - only a library that is loaded can be limited
from threadpoolctl import ThreadpoolController

_limited = ContextVar("limited", default=False)


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """BLAS threads wait for each other by spinning, which takes ten times as long when workers keep the cores busy.

    An environment variable would do the same, but the backends would inherit it. Within another, it costs nothing.
    """
    if _limited.get():
        yield
        return
    token = _limited.set(True)
    try:
        with _blas().limit(limits=1):
            yield
    finally:
        _limited.reset(token)


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")
