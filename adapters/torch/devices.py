"""Find PyTorch's devices, and prove that work stayed on one."""

from __future__ import annotations

import re
import warnings
from contextlib import contextmanager, nullcontext
from typing import Any, Iterator, Sequence

import torch

from opconform.worker import Fallback, Function

from . import detours

# What MPS, XPU and Ascend say as they copy an op's inputs to the host and its results back.
_CPU_FALLBACK = re.compile(r"fall(s|ing)? ?back.* CPU", re.IGNORECASE)
_WARN_EVERY_TIME = ("cpu", "cuda", "mps", "xpu")  # or never fall back. Ascend warns once for each op


def discover() -> list[str]:
    """The CPU, and each device of the accelerator that PyTorch was built for or that an import registered."""
    kind = _accelerator()
    return ["cpu", *(f"{kind}:{index}" for index in range(getattr(torch, kind).device_count() if kind else 0))]


def _accelerator() -> str | None:
    """By the devices' own modules, since `torch.accelerator` came only with 2.6."""
    kinds = (torch._C._get_privateuse1_backend_name(), "cuda", "xpu", "mps", "mtia", "hpu")
    return next((it for it in kinds if getattr(getattr(torch, it, None), "is_available", bool)()), None)


def hardware_name(device: str) -> str:
    module = getattr(torch, torch.device(device).type, None)
    return str(module.get_device_name(torch.device(device))) if module and hasattr(module, "get_device_name") else ""


def why_absent(device: str) -> str | None:
    """Ask the device itself, since not every out-of-tree backend registers as an accelerator."""
    try:
        torch.empty(1, device=device)
    except Exception as error:
        reason = str(error).partition("\n")[0]
        return f"torch has no device '{device}': {reason:.200}"
    return None


def as_default(device: str, arguments: Sequence[Any], *, creates: bool = False) -> Any:
    """A context for a call. A step that `creates` a tensor from none, as arange does, goes by the default device."""
    return torch.device(device) if device != "cpu" and (creates or not arguments) else nullcontext()


@contextmanager
def awaited(device: str) -> Iterator[None]:
    """Wait for the device's kernels, so that their errors show in the call that launched them.

    After a failed assertion or a bad address in a kernel, CUDA fails every later call of the process. The worker then
    ends, or the next checks would take the blame, and those that expect an error would pass without running.
    """
    try:
        yield
    finally:
        if error := _pending_error(device):
            if _pending_error(device):
                reason = str(error).partition("\n")[0]
                raise SystemExit(f"{device} is lost to this process: {reason}")
            raise error


def _pending_error(device: str) -> RuntimeError | None:
    try:
        kind = torch.device(device).type
        if kind != "cpu" and kind == _accelerator():
            _synchronize(kind, device)
    except RuntimeError as error:
        return error
    return None


def _synchronize(kind: str, device: str) -> None:
    if hasattr(torch, "accelerator"):
        torch.accelerator.synchronize(device)
    else:
        getattr(torch, kind).synchronize(*[device] * (kind != "mps"))


def falls_back_silently(device: str) -> bool:
    return torch.device(device).type not in _WARN_EVERY_TIME


def held_to(device: str, function: Function, *, creates: bool = False) -> Function:
    """The function, raising `Fallback` if it leaves the device."""
    wanted = torch.empty(0, device=device).device
    run = function if wanted.type == "cpu" else _without_cpu_fallback(function)
    if falls_back_silently(device):
        run = _without_detours(run)

    def held(*arguments: Any) -> Sequence[Any]:
        with as_default(device, arguments, creates=creates), awaited(device):
            results = run(*arguments)
        for result in results:
            if result.device != wanted:
                raise Fallback(f"a result is on {result.device}, not on {device}")
        return results

    return held


def _without_cpu_fallback(function: Function) -> Function:
    def watched(*arguments: Any) -> Sequence[Any]:
        torch.set_warn_always(True)  # or only an op's first fallback would show
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            results = function(*arguments)
        for warning in caught:
            if _CPU_FALLBACK.search(str(warning.message)):
                raise Fallback(str(warning.message))
        return results

    return watched


def _without_detours(function: Function) -> Function:
    def watched(*arguments: Any) -> Sequence[Any]:
        if torch.autograd._profiler_enabled():  # profiles do not nest, so a trace reads its own for detours
            return function(*arguments)
        with detours.profile() as profile:
            results = function(*arguments)
        detours.refuse_detours(profile)
        return results

    return watched
