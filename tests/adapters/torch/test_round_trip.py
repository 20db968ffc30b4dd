"""The shipped cases mean the same after torch has exported them, and the import tables have read that."""

import os

import pytest

torch = pytest.importorskip("torch")

NO_REFERENCE = {
    f"no reference for {op}"
    for op in (
        "onnx.RotaryEmbedding.opset23",
        "aten.view.dtype",
        "aten.empty_strided.default",
        "aten.resize_.default",
        "higher_order.scan with graph",
        "higher_order.while_loop with graph",
        "aten.__rshift__.Scalar",
        "aten._scaled_mm.default",
        "quantized_decomposed.choose_qparams.tensor",
    )
}


@pytest.mark.filterwarnings("ignore")
def test_every_case_means_the_same(round_trip):
    from opconform.adapters.torch_program import TorchProgramAdapter, exported

    def export(function, examples, path):
        program = exported(function, examples, ())
        updating = (torch.ops.aten.copy_.default, torch.ops.aten._native_batch_norm_legit.default)
        updates = any(it.target in updating for it in program.graph.nodes)
        with path.open("wb") as file:
            torch.export.save(program.run_decompositions({}) if updates else program, file)

    found = round_trip(TorchProgramAdapter(), export, every=1 if "OPCONFORM_WHOLE_ROUND_TRIP" in os.environ else 6)
    in_int32 = found.pop("no reference for aten.conv2d.default", [])
    assert all(name.startswith("conv2d_int8/") for name in in_int32)
    assert {
        outcome: names
        for outcome, names in found.items()
        if outcome not in NO_REFERENCE | {"pass", "survived", "not exported"}
    } == {}
    unbound = len(found.pop("not exported"))  # mostly ops that torch lacks
    assert len(found["pass"]) > max(0.85 * sum(map(len, found.values())), 4 * unbound)
