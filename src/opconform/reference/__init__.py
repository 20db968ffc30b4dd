"""The project's own account of what each op computes, and of how much rounding may change it."""

from opconform.modules import in_folders, keep_released_names

keep_released_names(
    __name__,
    in_folders(
        bounds="dithering jumps narrowing refusals setting storing value",
        graphs="composite control_flow rewriting sampled tape",
        primitives="arbitrary biases branching converting dividing elementary exponentials factoring gathering ggml "
        "identities matrices norms products reducing sampling segments shaping solving special subscripts windows",
        random="distributions laws",
    )
    | {"room": "bounds.limits"},
)
