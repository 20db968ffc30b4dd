"""Run the ONNX graphs in an InferenceSession, on one provider alone."""

from __future__ import annotations

import os
import re
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator, Mapping, Sequence

import numpy as np
import onnxruntime as ort
from onnxruntime.capi import onnxruntime_pybind11_state as errors

from opconform.worker import LOW_BIT, Fallback, Function, Target, Tensor, Trace, Unavailable
from opconform.worker.script import Draft, Recipe

from ..onnx_graph import OnnxAdapter, Value, build_model, contributed, node
from ..onnx_graph.adapter import thread_count
from ..onnx_graph.formulas import gated_by_sigmoid
from ..onnx_graph.graph import input_name
from ..onnx_graph.opsets import NEWEST, OLDEST
from . import script
from .passes import PASSES
from .profile import read_trace
from .providers import CPU, find_providers
from .values import from_ort, to_ort

_LEVELS = {
    "graph": ort.GraphOptimizationLevel.ORT_ENABLE_ALL,
    "graph-unoptimized": ort.GraphOptimizationLevel.ORT_DISABLE_ALL,
}
# Kernels lag behind the newest opsets. There, an op may run as the standard's expansion, unlike in most models.
_PREFERRED_OPSET = 26
_USUAL_OPTIONS = {
    "cuda": {"use_tf32": "0", "cudnn_conv_algo_search": "HEURISTIC"},  # by default it times them, so results vary
    "qnn": {"enable_htp_fp16_precision": "0", "offload_graph_io_quantization": "0"},  # the second, to the CPU
}
_COMPUTED_IN = {"trt_fp16_enable": "float16", "trt_bf16_enable": "bfloat16", "enable_htp_fp16_precision": "float16"}
_REFUSALS = re.compile(
    r"fallback to CPU EP has been explicitly disabled"  # the provider has no kernel for some node
    r"|Provider type for \w+ node with name \S+ is not set"  # nor has the CPU
    r"|MLDataType for: \S+ is not currently registered or supported"
    r"|Status Message: .* is not supported yet"
    r"|operator does not support double yet|Non per-tensor quantization is not supported|must be a multiple of 8"
    r"|Dilation not supported for AutoPadType"
    r"|Pad reflect: (pre|post)-pad \(\d+\) exceeds maximum allowed"
    r"|data type is not supported with Scatter(Elements|ND) opset"
    r"|does not support grouped convolution|Reduction is not supported for data type|k is out of range for WebGPU"
)
# Not InvalidGraph: dtypes that ONNX lacks are refused while the model is built, so that is our own mistake.
_REFUSING = (errors.Fail, errors.InvalidArgument, errors.RuntimeException)
_FORBID_CPU = "session.disable_cpu_ep_fallback"
_ONLY_FATAL_LOGS = 4  # an error is raised as well as logged


def _silu(x: Value) -> Value:
    """It runs Swish in opset 24 alone. In later ones, every graph with a silu would be refused."""
    return node("Swish", x) if x.graph.opset == 24 else gated_by_sigmoid(x)


class OnnxRuntimeAdapter(OnnxAdapter):
    name = "onnxruntime"
    ops = {**OnnxAdapter.ops, **contributed.OPS, "silu": _silu}
    modes = tuple(_LEVELS)
    option_names = ("opset", "plugins", "provider_options", "threads")
    abilities = ("constants", "sizes", *LOW_BIT)
    unoptimized_modes: Mapping[str, str] = {"graph": "graph-unoptimized"}
    _disabled: Sequence[str] = ()

    def start(self, options: Mapping[str, Any]) -> None:
        ort.disable_telemetry_events()
        super().start(options)
        if not _loads(self.opset):
            raise ValueError(f"onnxruntime {self.version()} cannot read opset {self.opset}")
        plugins = options.get("plugins", [])
        if not (isinstance(plugins, (list, tuple)) and all(isinstance(plugin, str) for plugin in plugins)):
            raise ValueError(f"plugins must be a list of module names or library paths, not {plugins!r}")
        self.providers = find_providers(plugins)
        self.threads = thread_count(options)
        self.provider_options = {device: dict(_USUAL_OPTIONS.get(it.kind, {})) for device, it in self.providers.items()}
        for device, settings in options.get("provider_options", {}).items():
            if device not in self.providers or not isinstance(settings, Mapping):
                raise ValueError(f"provider_options takes a table for each of {', '.join(self.providers)}: '{device}'")
            self.provider_options[device].update({name: str(value) for name, value in settings.items()})
        # TensorRT has no option for TF32. The variable would also overrule a user who asks CUDA for it.
        if "tensorrt" in self.providers and self.provider_options.get("cuda", {}).get("use_tf32", "0") == "0":
            os.environ.setdefault("NVIDIA_TF32_OVERRIDE", "0")

    def default_opset(self) -> int:
        for opset in range(min(_PREFERRED_OPSET, NEWEST), OLDEST - 1, -1):
            if _loads(opset):
                return opset
        raise Unavailable(f"onnxruntime {self.version()} cannot read ONNX opset {OLDEST} or later")

    def version(self) -> str:
        return str(ort.__version__)

    def declared(self) -> Mapping[str, str]:
        tables = [(device, self.provider_options[device]) for device in self.devices()]
        return {**super().declared(), **{f"{d}.{name}": value for d, table in tables for name, value in table.items()}}

    def arithmetic_table(self, target: Target) -> Mapping[str, Any]:
        given, kind = self.provider_options.get(target.device, {}), target.device.partition(":")[0]
        on = {name for name, value in given.items() if value.lower() in ("1", "true")}
        table: dict[str, Any] = {}
        if "use_tf32" in on or (kind == "tensorrt" and os.environ.get("NVIDIA_TF32_OVERRIDE") != "0"):
            table["products"] = {"float32": "tf32"}
        for name in sorted(on & set(_COMPUTED_IN), reverse=True):  # bfloat16, the coarser, comes last
            table["compute"] = {"float32": _COMPUTED_IN[name]}
        return table

    def devices(self) -> Sequence[str]:
        return [device for device, provider in self.providers.items() if provider.is_listed]

    def hardware_name(self, target: Target) -> str:
        return "" if target.device == "cpu" else self.providers[target.device].hardware

    def why_unavailable(self, target: Target) -> str | None:
        if target.device not in self.providers:
            return f"onnxruntime has no provider '{target.device}' here; it has {', '.join(self.devices())}"
        # A build lists its providers whether or not their hardware and libraries are present. With the CPU
        # forbidden, one that did not start would look like one that has no kernels.
        options = self.session_options(target)
        options.add_session_config_entry(_FORBID_CPU, "0")
        try:
            self._open(_small_model(self.opset), target, options)
        except Exception as error:
            return f"{self.providers[target.device].name} cannot start: {error}"
        return None

    def session_options(self, target: Target) -> Any:
        """The SessionOptions for a target. Extend it to add configuration entries or a library of custom ops."""
        options = ort.SessionOptions()
        options.graph_optimization_level = _LEVELS[target.mode]
        options.intra_op_num_threads = self.threads
        options.log_severity_level = _ONLY_FATAL_LOGS
        if self.providers[target.device].name != CPU:
            options.add_session_config_entry(_FORBID_CPU, "1")
            options.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
        return options

    def load(self, model: bytes, target: Target) -> Function:
        session = self._session(model, target, self.session_options(target))
        return lambda *arguments: _run(session, arguments)

    def optimizer_passes(self, target: Target) -> Sequence[str]:
        return PASSES if target.mode == "graph" else ()

    @contextmanager
    def without_passes(self, names: Sequence[str]) -> Iterator[None]:
        before, self._disabled = self._disabled, names
        try:
            yield
        finally:
            self._disabled = before

    def trace(self, function: Function, arguments: Sequence[Any], target: Target) -> tuple[Sequence[Any], Trace]:
        with tempfile.TemporaryDirectory() as folder:
            options = self.session_options(target)
            options.enable_profiling = True
            options.profile_file_prefix = str(Path(folder, "profile"))
            session = self._session(self.model_for(function, arguments, target), target, options)
            try:
                results = _run(session, arguments)
            finally:
                profile = Path(session.end_profiling())
            return results, read_trace(profile, [argument.dtype.name for argument in arguments])

    def script(self, draft: Draft) -> Recipe | None:
        if not draft.is_plain(OnnxRuntimeAdapter) or draft.target.device != "cpu":  # others need the CPU forbidden
            return None
        return script.write(draft, self.opset, _LEVELS[draft.target.mode], self.provider_options["cpu"])

    def is_refusal(self, error: Exception) -> bool:
        declined = isinstance(error, _REFUSING) and _REFUSALS.search(str(error))
        return bool(declined) or isinstance(error, (NotImplementedError, errors.NotImplemented))

    def _session(self, model: bytes, target: Target, options: Any) -> Any:
        session = self._open(model, target, options)
        if session.get_session_options().graph_optimization_level != _LEVELS[target.mode]:
            raise Fallback(f"the session does not have the optimisation level of mode {target.mode}")
        _prove_placement(session, self.providers[target.device].name)
        return session

    def _open(self, model: bytes, target: Target, options: Any) -> Any:
        provider, settings = self.providers[target.device], self.provider_options[target.device]
        keywords = {"enable_fallback": 0, "disabled_optimizers": set(self._disabled)}
        if provider.plugin_device is None:
            session = ort.InferenceSession(model, options, [(provider.name, settings)], **keywords)
        else:
            options.add_provider_for_devices([provider.plugin_device], settings)
            session = ort.InferenceSession(model, options, **keywords)
        session.disable_fallback()  # older releases ignore the keyword
        if session.get_providers()[0] != provider.name:
            raise Fallback(f"{session.get_providers()[0]} took the place of {provider.name}")
        return session


def _prove_placement(session: Any, provider: str) -> None:
    # Releases that keep no record of the placement still refuse a session that needs the CPU.
    if provider != CPU and hasattr(session, "get_provider_graph_assignment_info"):
        for part in session.get_provider_graph_assignment_info():
            if part.ep_name != provider:
                nodes = ", ".join(node.op_type for node in part.get_nodes())
                raise Fallback(f"{nodes} went to {part.ep_name}, not to {provider}")


def _run(session: Any, arguments: Sequence[Any]) -> list[Any]:
    feeds = {input_name(position): to_ort(argument) for position, argument in enumerate(arguments)}
    return [from_ort(result) for result in session.run_with_ort_values(None, feeds)]


def _small_model(opset: int) -> bytes:
    return build_model(lambda x: (x + x,), [Tensor.of(np.zeros(1, np.float32))], opset)


def _loads(opset: int) -> bool:
    options = ort.SessionOptions()
    options.intra_op_num_threads = 1
    try:
        ort.InferenceSession(_small_model(opset), options, [CPU])
    except (errors.Fail, errors.InvalidArgument):
        return False
    return True
