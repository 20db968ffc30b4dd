"""Put a model into a repro script, so that the script needs no code that builds one."""

from __future__ import annotations

import textwrap
from dataclasses import replace

import onnx.printer

from opconform.worker.script import Draft, Recipe, copy_adapter
from opconform.worker.script.values import base64_lines

from .graph import build_model
from .programs import in_model

IMPORT = "import base64"


def model_of(draft: Draft, opset: int) -> bytes:
    call = draft.program.call
    inputs = call.tensors[: call.arity]
    forward = replace(draft.program, call=replace(call, tensors=inputs, order=0))
    return build_model(in_model(forward).function(draft.adapter.vjp), inputs, opset, call.shapes[: call.arity])


def embedded_model(draft: Draft, opset: int) -> str:
    """Source that sets `MODEL` to the op's model, with the model's text in a comment."""
    model = model_of(draft, opset)
    comment = textwrap.indent(onnx.printer.to_text(onnx.load_from_string(model)).strip(), "# ")
    return f"{comment}\nMODEL = base64.b64decode(\n{base64_lines(model)})"


def copy_with_model(draft: Draft, base: type, opset: int) -> Recipe:
    """A copy of the adapter, in which the `base` of ONNX adapters has the model ready and so needs no bindings."""
    replacing = {
        (base, "start"): f"    def start(self, options):\n        self.opset = {opset}\n",
        (base, "model"): "    def model(self, function, examples):\n        return MODEL\n",
        (base, "function"): "    def function(self, programs):\n        return None\n",
    }
    is_stock = type(draft.adapter).function is vars(base)["function"]
    recipe = copy_adapter(draft, binding="NO_BINDING", function="NO_BINDING" if is_stock else None, replacing=replacing)
    setup = (
        f"{embedded_model(draft, opset)}\nNO_BINDING = None  # never called, as the model is ready\n\n{recipe.setup}"
    )
    return replace(recipe, imports=[IMPORT], setup=setup)
