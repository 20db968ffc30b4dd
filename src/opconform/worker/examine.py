"""The parts of `opconform doctor` that need the adapter itself. Each finding is a line of text."""

from __future__ import annotations

import difflib
import inspect
from typing import Any, Iterator, Mapping, Sequence

import numpy as np

from opconform.worker.adapter import Adapter, Target
from opconform.worker.binding import accepted_keywords, names_parameter, unwrap
from opconform.worker.dtype_table import DTYPES, LOW_BIT, PACKED
from opconform.worker.lowering import abilities_of
from opconform.worker.tensor import LAYOUTS, STORAGE, Tensor

_SHAPES = ((4, 8), (), (0, 3))


def examine(adapter: Adapter, targets: Sequence[Target], catalogue: Mapping[str, Any]) -> dict[str, list[str]]:
    """`catalogue` gives each op's `required` and `inputs` counts, the names of its `attrs`, its `additions` with an
    input's position, and whether it is `later` than the first release, so that a custom op may have its name.
    """
    found: dict[str, list[str]] = {"altered": [], "refused": [], "uncallable": [], "partial": [], "namesakes": []}
    for target in targets:
        for dtype in (it for it in STORAGE if it not in LOW_BIT or it in abilities_of(adapter)):
            for topic, text in _round_trip(adapter, target, dtype):
                found[topic].append(text)
    for name in sorted(adapter.ops.keys() & catalogue.keys()):
        for topic, text in _signature(name, unwrap(adapter.ops[name])[0], catalogue[name]):
            found["namesakes" if topic == "uncallable" and catalogue[name].get("later") else topic].append(text)
    return {topic: list(dict.fromkeys(texts)) for topic, texts in found.items()}


def _patterns(dtype: str) -> Any:
    """32 values that use every bit of the dtype, with its extremes among them."""
    storage = STORAGE[dtype]
    width = storage.itemsize // 2 if storage.kind == "c" else storage.itemsize
    noise = np.frombuffer(np.random.RandomState(0).bytes(32 * storage.itemsize), f"uint{8 * width}").copy()
    if dtype == "bool":
        return noise % 2 == 1
    if dtype in PACKED:
        return noise % (1 << PACKED[dtype])
    if dtype in LOW_BIT:  # they have one NaN
        return noise
    sign = 1 << (8 * width - 1)
    top = DTYPES[dtype].highest_pattern  # a NaN's payload need not survive
    noise[(noise & noise.dtype.type(sign - 1)) > top] = top
    noise[1:7] = np.array([0, sign, 1, top - 1, top, top | sign], noise.dtype)
    return noise.view(storage)


def _round_trip(adapter: Adapter, target: Target, dtype: str) -> Iterator[tuple[str, str]]:
    values = _patterns(dtype)
    forms = [(shape, "contiguous") for shape in _SHAPES] + [(_SHAPES[0], layout) for layout in LAYOUTS[1:]]
    for shape, layout in forms:
        sent = Tensor(dtype, values[: int(np.prod(shape))].reshape(shape), layout)
        what = f"{dtype} {list(shape)}" + ("" if layout == "contiguous" else f" ({layout})")
        try:
            back = adapter.from_native(adapter.to_native(sent, target))
        except Exception as error:
            if adapter.is_refusal(error):
                yield "refused", dtype if (shape, layout) == forms[0] else what
            else:
                yield "altered", f"{what} on {target.device} raises {type(error).__name__}: {error!s:.200}"
            return
        if not back.same_bits(sent):
            same_form = (back.dtype, back.shape) == (sent.dtype, sent.shape)
            how = "with other bits" if same_form else f"as {back.dtype} {list(back.shape)}"
            yield "altered", f"{what} on {target.device} comes back {how}"
            return


def _signature(name: str, function: Any, op: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    if not callable(function):
        yield "uncallable", f"{name}: its binding is not a function"
        return
    accepted = accepted_keywords(function, op["attrs"])
    lacking = [attr for attr in op["attrs"] if attr not in accepted]
    unnamed = [added for added, at in op.get("additions", {}).items() if not names_parameter(function, added, at)]
    if lacking or unnamed:
        yield "partial", f"{name} ({', '.join(lacking + unnamed)})"
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return
    strangers = [parameter for parameter in signature.parameters if parameter not in op["attrs"]]
    for attr in lacking:
        for close in difflib.get_close_matches(attr, strangers, n=1, cutoff=0.8):
            yield "uncallable", f"{name}: takes '{close}', but the attribute is called '{attr}'"
    for count in sorted({op["required"], op["inputs"]}):
        try:
            signature.bind(*[None] * count, **dict.fromkeys(accepted))
        except TypeError as error:
            yield "uncallable", f"{name}: cannot be called with {count} of its {op['inputs']} inputs: {error}"
            return
