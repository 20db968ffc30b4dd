"""Vector-Jacobian products from Relax's gradient pass."""

from __future__ import annotations

from typing import Any, Callable, Sequence

import tvm
from tvm import relax

from opconform.worker.messages import Call


def differentiate(module: Any, call: Call) -> Any:
    """From the module of an op, one whose `main` takes the call's tensors and returns the derivative asked for."""
    # The pass knows no normalisation until it is decomposed. Decomposing for training would change batch_norm.
    inference = any(step.op == "batch_norm" for step in call.as_graph().every_step())
    decompose = relax.transform.DecomposeOpsForInference if inference else relax.transform.DecomposeOpsForTraining
    module = decompose("main")(module)
    for level in call.levels():
        module = _vjp(module, level.wrt, level.of)
    return module


def _vjp(module: Any, wrt: Sequence[int], of: Sequence[int]) -> Any:
    """The pass differentiates scalars only, so it is given the sum of each output times its cotangent."""

    def weighted_sum(result: Any, builder: Any, params: list[Any]) -> Any:
        outputs = _members(result, builder)
        terms = []
        for position in of:
            params.append(relax.Var(f"cotangent_{len(params)}", outputs[position].ty))
            terms.append(relax.op.sum(outputs[position] * params[-1]))
        dtypes = [str(outputs[position].ty.dtype) for position in of]
        if len(set(dtypes)) > 1:  # Relax does not promote. The sum's value is never used, so any float will do
            terms = [it if dtype == "float32" else it.astype("float32") for it, dtype in zip(terms, dtypes)]
        return sum(terms[1:], terms[0])

    scalar = _continued(module, "main", weighted_sum)
    adjoint = relax.transform.Gradient("main", [scalar["main"].params[position] for position in wrt])(scalar)
    return _continued(
        adjoint, "main_adjoint", lambda result, builder, _: relax.Tuple(_members(_members(result, builder)[1], builder))
    )


def _continued(module: Any, name: str, then: Callable[[Any, Any, list[Any]], Any]) -> Any:
    """The module with a new `main`: the named function, and `then` applied to its result. `then` may add parameters."""
    function = relax.utils.copy_with_new_vars(module[name])
    kernels = {key: value for key, value in module.functions.items() if not isinstance(value, relax.Function)}
    builder = relax.BlockBuilder(tvm.IRModule(kernels))
    params = list(function.params)
    with builder.function("main"):
        with builder.dataflow():
            for block in function.body.blocks:
                for binding in block.bindings:
                    builder.emit_normalized(binding)
            result = builder.emit_output(then(function.body.body, builder, params))
        builder.emit_func_output(result, params)
    return relax.transform.DeadCodeElimination()(relax.transform.CanonicalizeBindings()(builder.get()))


def _members(value: Any, builder: Any) -> list[Any]:
    """The tensors of a tuple, looked up where it was made so that the pass need not differentiate indexing."""
    if not isinstance(value.ty, relax.TupleType):
        return [value]
    while isinstance(value, relax.Var):
        value = builder.lookup_binding(value)
    if isinstance(value, relax.Tuple):
        return list(value.fields)
    return [builder.emit(value[position]) for position in range(len(value.ty.fields))]
