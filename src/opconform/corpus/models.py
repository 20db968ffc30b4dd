"""ONNX models for calls, made by a worker from the bindings that the ONNX backends run."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from opconform.runner.configuration.backends import resolve
from opconform.runner.configuration.options import Limits
from opconform.runner.supervision.client import Client, NotStarted, WorkerFault
from opconform.worker import Target
from opconform.worker.errors import is_accident
from opconform.worker.messages import Call, unpack_reply

_ADAPTER = "opconform.adapters.onnx_export:OnnxExporter"
_TARGET = Target("graph", "cpu")


class NoModel(Exception):
    """ONNX, or its bindings, cannot express a call."""


class ModelMaker:
    """Raises NotStarted if the interpreter has no onnx, or its worker is lost."""

    def __init__(self, python: str | None, opset: int | None) -> None:
        backend = resolve(f"{_ADAPTER}={python}" if python else _ADAPTER, {})
        self._client = Client(replace(backend, options={} if opset is None else {"opset": opset}), Limits())
        self.opset = int(self._client.hello.declared["opset"])

    def make(self, calls: Sequence[Call]) -> list[bytes]:
        if any(call.order for call in calls):
            raise NoModel("ONNX has no derivatives")
        try:
            replies = [unpack_reply(*self._client.ask("model", call, _TARGET)) for call in calls]
        except WorkerFault as fault:
            raise NotStarted(f"its worker was lost on {calls[0].op}: {fault}") from None
        if accident := next((it for it in replies if it.outcome == "error" and is_accident(it.message)), None):
            raise NotStarted(f"it failed on {calls[0].op}: {accident.message}")  # which says nothing of ONNX
        if refusal := next((reply for reply in replies if reply.outcome != "ok"), None):
            raise NoModel(refusal.message)
        return [reply.outputs[0].data.tobytes() for reply in replies]

    def close(self) -> None:
        self._client.close()
