"""What runs inside a worker: the adapter API and the wire protocol. Needs only numpy, on Python 3.8 and later."""

from opconform.worker.adapter import HOST, Adapter, Fallback, Function, Recompiled, Shape, Target, Trace, Unavailable
from opconform.worker.binding import Binding, collect_bindings, composed, with_forms
from opconform.worker.dtype_table import LOW_BIT
from opconform.worker.program import Program
from opconform.worker.tensor import Tensor

__all__ = [
    "HOST",
    "LOW_BIT",
    "Adapter",
    "Binding",
    "Fallback",
    "Function",
    "Program",
    "Recompiled",
    "Shape",
    "Target",
    "Tensor",
    "Trace",
    "Unavailable",
    "collect_bindings",
    "composed",
    "with_forms",
]
