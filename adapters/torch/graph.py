"""Graph mode: `torch.compile` of a whole function, with proof on every call that the compiler's code ran."""

from __future__ import annotations

import os
import shutil
import sys
from contextlib import contextmanager, nullcontext, suppress
from importlib.util import find_spec
from typing import Any, Callable, Iterator, Sequence
from weakref import WeakSet

import torch

from opconform.worker import Fallback, Function, Program, Shape

from ..symbolic import named_axes

# Only when it freezes does inductor read the values of constants, to fold and pack them. It then writes those of rank 0
# into its code but not into the key of its graph caches, so a check would run with an earlier check's constants.
FREEZING = {"freezing": True, "fx_graph_cache": False, "fx_graph_remote_cache": False}

_compiled_ahead: WeakSet[Function] = WeakSet()


class _Compiled(Exception):
    """Ends a call that was made only to have its function compiled."""


def why_no_compiler(compiler: str, device: str) -> str | None:
    if compiler != "inductor":
        known = torch.compiler.list_backends(exclude_tags=())
        return None if compiler in known else f"torch.compile has no backend '{compiler}'; it has {', '.join(known)}"
    kind = torch.device(device).type
    if kind in ("cuda", "xpu") and find_spec("triton") is None:
        return f"inductor needs Triton for {kind}, and it is not installed"
    if kind != "cpu":
        return None
    # The same search as inductor's, which takes seconds to import.
    command = os.environ.get("CXX", {"darwin": "clang++", "win32": "cl"}.get(sys.platform, "g++"))
    if shutil.which(command) is None:
        return f"inductor needs a C++ compiler, and '{command}' was not found: install it, or set CXX"
    return None


def known(constant: Any) -> Any:
    """Dynamo makes an input of a closed-over tensor, unless it is marked so: then it is part of the graph."""
    from torch import _dynamo

    _dynamo.mark_static_address(constant, guard=True)
    return constant


def has_constants(program: Program) -> bool:
    return any(map(torch.is_tensor, program.lowered().known.values()))


def compile_whole(function: Function, compiler: str, *, batch: bool, frozen: bool, ahead: bool = False) -> Function:
    """`batch` is for a function of several programs, `frozen` for one with constants, and `ahead` for `rehearsed`."""
    from torch import _dynamo  # slow to import, and eager mode does without

    # Every function here shares one code object, which dynamo would stop compiling after eight. This also frees memory.
    if _compiled_ahead:  # which a reset would drop
        function = _with_own_code(function)
    else:
        _dynamo.reset()
    runs, stops = 0, ahead

    def counting_backend(graph: Any, examples: Sequence[Any]) -> Function:
        with _inductor_settings(batch or ahead, frozen) if compiler == "inductor" else nullcontext():
            code: Function = _dynamo.lookup_backend(compiler)(graph, examples)

        def counted(*arguments: Any) -> Sequence[Any]:
            nonlocal runs, stops
            if stops:
                stops = False
                raise _Compiled
            runs += 1
            return code(*arguments)

        return counted

    counting_backend.__name__ = compiler  # so that an error reads as it does in a script
    compiled: Function = torch.compile(function, backend=counting_backend, fullgraph=True, dynamic=False)

    def proven(*arguments: Any) -> Sequence[Any]:
        before = runs
        try:
            results = compiled(*arguments)
        except getattr(_dynamo.exc, "FailOnRecompileLimitHit", ()) as error:  # before 2.6 it is an `Unsupported`
            raise Fallback("dynamo reached its recompile limit, and would run this eagerly") from error
        except _dynamo.exc.RecompileError as error:
            raise Fallback(f"compiled anew for another size: {str(error).splitlines()[-1].strip(' -')}") from error
        except _dynamo.exc.Unsupported as error:
            if "Observed exception" in str(error):  # the op itself raised, as it should on invalid inputs
                raise
            raise Fallback(f"dynamo cannot capture this in one graph: {error}") from error
        except RuntimeError as error:
            if "found no compiled frames" not in str(error):
                raise
            raise Fallback(str(error)) from error
        if runs == before:
            raise Fallback(f"the code from {compiler} did not run: is dynamo disabled, or a stance set?")
        return results

    return proven


def _with_own_code(function: Function) -> Function:
    def own(*arguments: Any) -> Sequence[Any]:
        return function(*arguments)

    own.__code__ = own.__code__.replace()
    return own


def rehearsed(compiled: Function, examples: Sequence[Any], afresh: Callable[[], Function]) -> Function:
    """Take a function that is compiled `ahead` through dynamo and inductor now. Its C++ waits for its next call."""
    from .libraries import NotBuilt

    with suppress(_Compiled):
        compiled(*examples)

    def run(*arguments: Any) -> Sequence[Any]:
        with suppress(NotBuilt):
            return compiled(*arguments)
        return afresh()(*arguments)  # for the error that a user gets

    _compiled_ahead.add(run)
    return run


def with_symbolic_sizes(compiled: Function, shapes: Sequence[Shape]) -> Function:
    """Lets dynamo compile once for each way in which the named sizes are 0, 1 or larger."""
    from torch import _dynamo
    from torch.fx.experimental import _config

    named = named_axes(shapes)
    seen: set[tuple[int, ...]] = set()

    def run(*arguments: Any) -> Sequence[Any]:
        form = tuple(min(arguments[at].shape[axis], 2) for at, axis in named)
        for (at, axis), size in zip(named, form):
            if size > 1:  # `mark_dynamic` would raise where an op fixes the size, even if no other size is asked for
                _dynamo.maybe_mark_dynamic(arguments[at], axis)
        limit = len(seen) + _dynamo.config.cache_size_limit  # the name that every release has for `recompile_limit`
        settings = _dynamo.config.patch(error_on_recompile=form in seen, cache_size_limit=limit)
        with settings, _config.patch(use_duck_shape=False):  # or a stride that happens to equal a size is tied to it
            results = compiled(*arguments)
        seen.add(form)
        return results

    return run


@contextmanager
def _inductor_settings(shares: bool, frozen: bool) -> Iterator[None]:
    from torch._inductor import config

    from . import libraries

    settings = {"compile_threads": torch.get_num_threads(), **libraries.without_line_tables()}
    if frozen:
        settings.update(FREEZING)
    with config.patch(settings), libraries.shared() if shares else nullcontext():
        yield
