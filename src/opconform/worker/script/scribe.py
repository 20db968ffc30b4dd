"""Answer a `script` message. Scripts are written where the framework is, but no op is run."""

from __future__ import annotations

import ast
import traceback
from typing import Any, Callable, Mapping

from opconform.worker.adapter import Adapter, Target
from opconform.worker.lowering import as_taken_by, lower
from opconform.worker.messages import Call
from opconform.worker.script.copying import copy_adapter
from opconform.worker.script.draft import Draft, Recipe
from opconform.worker.script.sources import bound_names


def write_scripts(
    adapter: Adapter, start: Mapping[str, Any], call: Call, request: Mapping[str, Any]
) -> list[dict[str, Any]]:
    """One by each `script` method that the adapter has, the shortest first, or else the error that it raised."""
    target, taken = Target(request["mode"], request["device"]), as_taken_by(adapter, call)
    names = list(request["names"])
    names[call.arity : call.arity] = [None] * (taken.arity - call.arity)

    def write(method: Callable[[Adapter, Draft], Recipe | None], reserved: frozenset[str]) -> dict[str, Any] | None:
        draft = Draft(adapter, start.get("options", {}), lower(adapter, taken, target), target, names, reserved)
        if not (recipe := method(adapter, draft)):
            return None
        own = ast.parse("\n".join([*recipe.imports, recipe.setup.strip(), recipe.call]))
        if hidden := frozenset(bound_names(own)) & set(draft.tensors) - reserved:  # an input may be called `tf`
            return write(method, reserved | hidden)
        return draft.finish(recipe, start.get("imports", ()), returns=request["returns"])

    scripts = []
    methods = [vars(kind)["script"] for kind in type(adapter).__mro__ if "script" in vars(kind)]
    for method in [*methods, lambda _, draft: copy_adapter(draft)]:
        try:
            scripts.append(write(method, frozenset()))
        except Exception as error:  # the next method may do better
            traceback.print_exc()
            scripts.append({"error": f"{type(error).__name__}: {error}"})
    return [script for script in scripts if script]
