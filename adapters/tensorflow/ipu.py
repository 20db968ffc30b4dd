"""Graphcore's IPU, through the `ipu` module of their TensorFlow build. It has run only against a fake of that."""

from __future__ import annotations

import importlib
import re
import shutil
import tempfile
from pathlib import Path
from types import ModuleType
from typing import Any, Mapping, Sequence

import tensorflow as tf

from opconform.worker import Fallback, Function, Trace

DEVICE = "ipu:0"
_DATA_MOVEMENT = re.compile(r"host-exchange-|[cC]opy_")


def discover(settings: Mapping[str, Any]) -> Ipu | None:
    """The IPU, if this is Graphcore's build. `settings` are attributes of its `IPUConfig`."""
    try:
        return Ipu(importlib.import_module("tensorflow.python.ipu"), settings)
    except ModuleNotFoundError as error:
        if error.name != "tensorflow.python.ipu":
            raise
        return None


class Ipu:
    def __init__(self, api: ModuleType, settings: Mapping[str, Any]) -> None:
        self._api = api
        self._reports = tempfile.TemporaryDirectory(prefix="opconform-ipu-")
        self._config = api.config.IPUConfig()
        if "select_ipus" not in settings:
            self._config.auto_select_ipus = 1
        _assign(self._config, settings)
        self._config.compilation_poplar_options = {
            **settings.get("compilation_poplar_options", {}),
            "autoReport.directory": self._reports.name,
            "autoReport.outputGraphProfile": "true",
        }
        self._strategy: Any = None

    def why_unavailable(self, mode: str) -> str | None:
        if mode != "xla":
            return "an IPU runs only what XLA compiles; use the mode xla"
        try:
            self._attach()
        except (ImportError, tf.errors.OpError) as error:
            return f"the IPU cannot be set up: {error}"
        return None

    def run(self, function: Function, arguments: Sequence[Any]) -> Sequence[Any]:
        self._attach()
        with self._strategy.scope():
            results: Sequence[Any] = self._strategy.run(function, args=tuple(arguments))
        return results

    def take_compute_sets(self) -> list[str]:
        """Those of the programs that Poplar has compiled since the last call. Their profiles are deleted."""
        names = []
        for folder in sorted(Path(self._reports.name).glob("tf_report_*")):
            for profile in sorted(folder.glob("*.pop")):
                names += [each.name for each in self._pva.openReport(str(profile)).compilation.computeSets]
            shutil.rmtree(folder)
        return list(dict.fromkeys(names))

    def _attach(self) -> None:
        if self._strategy is None:
            self._pva = importlib.import_module("pva")
            self._config.configure_ipu_system()
            self._strategy = self._api.ipu_strategy.IPUStrategy()


class OnIpu:
    """A function on the IPU. The proof is Poplar's profile, which a program that was run elsewhere does not leave."""

    def __init__(self, function: Function, ipu: Ipu) -> None:
        self._function = tf.function(function, autograph=False, jit_compile=True)
        self._ipu = ipu
        self._compute_sets: list[str] = []

    def __call__(self, *arguments: Any) -> Sequence[Any]:
        try:
            results = self._ipu.run(self._function, arguments)
        finally:  # a profile left by a run that failed must not vouch for the next program
            self._compute_sets += self._ipu.take_compute_sets()
        if not self._compute_sets:
            raise Fallback("Poplar compiled no program, so the IPU did not do the work")
        return results

    def trace(self, arguments: Sequence[Any]) -> tuple[Sequence[Any], Trace]:
        results = self(*arguments)
        return results, Trace([name for name in self._compute_sets if not _DATA_MOVEMENT.search(name)])


def _assign(config: Any, settings: Mapping[str, Any]) -> None:
    for name, value in settings.items():
        current = getattr(config, name)
        if isinstance(value, dict) and not isinstance(current, dict):
            _assign(current, value)
        else:
            setattr(config, name, value)
