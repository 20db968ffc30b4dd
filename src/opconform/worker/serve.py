"""The worker's side of the conversation, as docs/protocol.md has it."""

from __future__ import annotations

import gc
import importlib
import inspect
import platform
import sys
import traceback
from typing import IO, Any, Mapping, Sequence

import numpy as np

from opconform.worker import wire
from opconform.worker.adapter import Adapter, Target, Unavailable
from opconform.worker.binding import Signature, signature_of, unwrap
from opconform.worker.examine import examine
from opconform.worker.execute import Compiled, execute, failure
from opconform.worker.loading import BadAdapter, load_adapter
from opconform.worker.lowering import (
    Unmapped,
    abilities_of,
    dialects_of,
    has_derivatives,
    lower,
    refined_route,
    route_of,
)
from opconform.worker.messages import Call, Reply, pack_reply, unpack_calls
from opconform.worker.script.scribe import write_scripts
from opconform.worker.tensor import Tensor

# At the default thresholds a compiler written in Python spends a sixth of its time collecting garbage.
_COLLECT_AFTER = (50_000, 20, 20)
# Since 3.11, Python keeps frames in blocks of 16 kB, and maps and unmaps one for each call that crosses a block's end.
# That is a seventh of the time of such a compiler. A frame of this many words gets a block with as much room again.
_FRAME_WORDS = 1 << 17


def serve(incoming: IO[bytes], outgoing: IO[bytes]) -> None:
    def in_large_frame() -> None:
        _converse(incoming, outgoing)

    in_large_frame.__code__ = in_large_frame.__code__.replace(co_stacksize=_FRAME_WORDS)
    gc.set_threshold(*_COLLECT_AFTER)
    in_large_frame()


def _converse(incoming: IO[bytes], outgoing: IO[bytes]) -> None:
    def send(header: Mapping[str, Any], tensors: Sequence[Tensor] = ()) -> None:
        outgoing.write(wire.encode(header, tensors))
        outgoing.flush()

    start, _ = wire.decode(incoming.read)
    try:
        for module in start.get("imports", ()):
            importlib.import_module(module)
        adapter = load_adapter(start["adapter"])
        _start(adapter, start.get("options", {}))
        send(_hello(adapter, start.get("devices"), start.get("examine")))
    except Exception as error:
        traceback.print_exc()
        absent = isinstance(error, (ImportError, Unavailable))
        send(
            {
                "type": "unavailable",
                "reason": f"{type(error).__name__}: {error}",
                "broken": not absent,
                "invalid": isinstance(error, BadAdapter),
            }
        )
        return

    kept: Compiled = {}
    while True:
        try:
            request, tensors = wire.decode(incoming.read)
        except EOFError:
            return
        calls, target = unpack_calls(request["calls"], tensors), Target(request["mode"], request["device"])
        if request["type"] == "script":
            send({"type": "script", "scripts": write_scripts(adapter, start, calls[0], request)})
        elif request["type"] == "model":
            reply = export_model(adapter, calls[0], target)
            send({"type": "model", **pack_reply(reply)}, reply.outputs)
        else:
            for position, reply in execute(
                adapter,
                calls,
                target,
                batch=request.get("batch", True),
                begin=lambda positions: send({"type": "begin", "calls": positions}),
                kept=kept,
            ):
                send({"type": "result", "call": position, **pack_reply(reply)}, reply.outputs)


def export_model(adapter: Adapter, call: Call, target: Target) -> Reply:
    """Its one output is the model's bytes."""
    try:
        declared, program = route_of(adapter, call), lower(adapter, call, target)
        route, model = refined_route(adapter, program, declared), adapter.export(program, target)
    except Unmapped as lack:
        return Reply("unmapped", message=str(lack))
    except Exception as error:
        return failure(adapter, error)
    return Reply("ok", (Tensor("uint8", np.frombuffer(model, np.uint8)),), route=route)


def _start(adapter: Adapter, options: Mapping[str, Any]) -> None:
    try:
        adapter.start(options)
    except ValueError as error:
        if options:
            raise BadAdapter(f"the options of {adapter.name}: {error}") from error
        raise


def _hello(adapter: Adapter, devices: Sequence[str] | None, catalogue: Mapping[str, Any] | None) -> dict[str, Any]:
    targets = [Target(mode, device) for mode in adapter.modes for device in devices or adapter.devices()]
    described = [_describe(adapter, target) for target in targets]
    available = [target for target, entry in zip(targets, described) if entry["unavailable"] is None]
    signatures = {name: signature_of(binding) for name, binding in adapter.ops.items()}
    stock = tuple(sys.modules["opconform.adapters"].__path__) if "opconform.adapters" in sys.modules else ()
    return {
        "type": "hello",
        "protocol": wire.PROTOCOL,
        "name": adapter.name,
        "version": str(adapter.version()),
        "python": platform.python_version(),
        "targets": described,
        "ops": {name: unwrap(binding)[1] for name, binding in adapter.ops.items()},
        "signatures": {name: vars(it) for name, it in signatures.items() if it and not it.place.startswith(stock)},
        "derivatives": has_derivatives(adapter),
        "abilities": abilities_of(adapter),
        "messages": ["script"] if type(adapter).export is Adapter.export else ["script", "model"],
        "traces": type(adapter).trace is not Adapter.trace,
        "declared": dict(adapter.declared()),
        "arithmetic_place": getattr(_hook_of_a_target(adapter.arithmetic_table), "place", ""),
        "examined": {} if catalogue is None else examine(adapter, available, catalogue),
    }


def _hook_of_a_target(hook: object) -> Signature | None:
    """Its signature, if it is a method of one argument. An older adapter may use the hook's name for another thing."""
    signature = signature_of(hook.__func__) if inspect.ismethod(hook) else None
    return signature if signature and len(signature.positional) == 2 else None


def _describe(adapter: Adapter, target: Target) -> dict[str, Any]:
    reason = adapter.why_unavailable(target)

    def asked(hook: Any, default: Any) -> Any:
        return hook(target) if _hook_of_a_target(hook) and not reason else default

    return {
        **vars(target),
        "unavailable": reason,
        "batch": 1 if reason else adapter.batch_size(target),
        "unoptimized": adapter.unoptimized_modes.get(target.mode),
        "arithmetic": asked(adapter.arithmetic_table, {}),
        "hardware": str(asked(adapter.hardware_name, "")),
        "passes": [] if reason else list(adapter.optimizer_passes(target)),
        "dialects": [] if reason else dialects_of(adapter, target),
    }
