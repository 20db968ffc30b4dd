"""An adapter that wraps another, and answers a call with scripts that would make it. It runs no op.

So scripts are written where the framework is, by an ordinary worker over the ordinary protocol.
"""

from __future__ import annotations

import json
import traceback
from typing import Any, Callable, Mapping, Sequence

import numpy as np

from opconform.worker.adapter import Adapter, Function, Target
from opconform.worker.loading import load_adapter
from opconform.worker.program import Program
from opconform.worker.script.copying import copy_adapter
from opconform.worker.script.draft import Draft, Recipe
from opconform.worker.tensor import Tensor


class Scribe(Adapter):
    name = "scribe"
    derivatives = True

    def start(self, options: Mapping[str, Any]) -> None:
        self._request = options
        self._adapter = load_adapter(options["adapter"])
        self._adapter.start(options["options"])
        self.ops = self._adapter.ops

    def to_native(self, tensor: Tensor, target: Target) -> Any:
        return tensor.data

    def function(self, programs: Sequence[Program]) -> Function:
        """Its result is JSON in bytes: a script by each `script` method that the adapter has, the shortest first."""
        methods = [vars(kind)["script"] for kind in type(self._adapter).__mro__ if "script" in vars(kind)]
        scripts = [self._write(programs[0], method) for method in [*methods, lambda _, draft: copy_adapter(draft)]]
        text = json.dumps([script for script in scripts if script])
        return lambda *tensors: [np.frombuffer(text.encode(), np.uint8)]

    def _write(self, program: Program, method: Callable[[Adapter, Draft], Recipe | None]) -> dict[str, Any] | None:
        request = self._request
        draft = Draft(self._adapter, request["options"], program, Target(*request["target"]), request["names"])
        try:
            recipe = method(self._adapter, draft)
            return draft.finish(recipe, request["imports"], returns=request["returns"]) if recipe else None
        except Exception as error:  # the next method may do better
            traceback.print_exc()
            return {"error": f"{type(error).__name__}: {error}"}
