"""Build the C++ kernels of many programs as one library.

Inductor runs the C++ compiler for each kernel, and a run takes most of a second however little is in the file. Here a
kernel waits until it is called, and is then built with all that are waiting. Its text and its flags stay inductor's.
"""

from __future__ import annotations

import re
from array import array
from contextlib import nullcontext
from functools import partial
from typing import Any, Callable, ContextManager, Sequence
from unittest import mock

from torch._inductor import async_compile, codecache, config, exc

# A file with more than this may define the same name as another.
_ONE_FUNCTION = re.compile(r'\s*#include \S+\s+extern "C"\s+void\s+kernel\(')
_POINTER_OR_SIZE = re.compile(r".*\*|(const )?int64_t")


class NotBuilt(Exception):
    """The C++ compiler rejects a kernel."""


class _Kernel:
    def __init__(self, types: Sequence[str], source: str) -> None:
        self.types, self.source = types, source
        self.company: Sequence[_Kernel] = _waiting
        self.built: Callable[..., None] | None = None
        _waiting.append(self)

    def __call__(self, *arguments: Any) -> None:
        while self.built is None:
            _build(self.company)
        self.built(*arguments)


_waiting: list[_Kernel] = []


def shared() -> ContextManager[object]:
    """A context for inductor to compile in."""
    at_once = getattr(async_compile.AsyncCompile, "cpp_pybinding", None)
    if at_once is None:
        return nullcontext()

    def later(self: Any, types: Sequence[str], source: str) -> Any:
        is_plain = _ONE_FUNCTION.match(source) and all(map(_POINTER_OR_SIZE.fullmatch, types))
        return _Kernel(types, source) if is_plain else at_once(self, types, source)

    return mock.patch.object(async_compile.AsyncCompile, "cpp_pybinding", later)


def without_line_tables() -> dict[str, Any]:
    """Inductor's setting, where it has one. They take a tenth of the C++ compiler's time, and change no instruction."""
    return {"aot_inductor.enable_line_tables": False} if hasattr(config.aot_inductor, "enable_line_tables") else {}


def _build(company: Sequence[_Kernel]) -> None:
    """Build these kernels, or else part them into two companies."""
    kernels = _as_company(company)
    if company is _waiting:
        _waiting.clear()
    try:
        with config.patch(without_line_tables()):
            entry = codecache.CppPythonBindingsCodeCache.load_pybinding(["int64_t"] * 2, _joined(kernels))
    except (exc.CppCompileError, ImportError) as error:  # a missing symbol shows only when the library is loaded
        if len(kernels) == 1:
            raise NotBuilt(str(error)) from error
        _as_company(kernels[: len(kernels) // 2])
        _as_company(kernels[len(kernels) // 2 :])
        return
    for number, kernel in enumerate(kernels):
        kernel.built = partial(_enter, entry, number)


def _as_company(kernels: Sequence[_Kernel]) -> Sequence[_Kernel]:
    company = tuple(kernels)
    for kernel in company:
        kernel.company = company
    return company


def _joined(kernels: Sequence[_Kernel]) -> str:
    """A library has one entry, so this one takes a kernel's number and the address of its arguments."""
    sources, cases = [], []
    for number, kernel in enumerate(kernels):
        sources.append(kernel.source.replace("kernel(", f"__attribute__((noinline)) kernel_{number}(", 1))
        arguments = ", ".join(f"({kind})words[{at}]" for at, kind in enumerate(kernel.types))
        cases.append(f"case {number}: return kernel_{number}({arguments});")
    head = 'extern "C" void kernel(int64_t number, int64_t address) {'
    return "\n".join([*sources, head, "auto words = (const int64_t*)address;", "switch (number) {", *cases, "}}"])


def _enter(entry: Callable[[int, int], None], number: int, *arguments: Any) -> None:
    words = array("q", [it.data_ptr() if hasattr(it, "data_ptr") else it for it in arguments])
    entry(number, words.buffer_info()[0])
