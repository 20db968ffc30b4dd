"""A size that only the running model knows. Bindings can pass it on and compute with it, but never look at it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Callable, NoReturn

if TYPE_CHECKING:
    from .graph import Value


def _arithmetic(apply: Callable[[Any, Any], Value]) -> Callable[[Size, Any], Size]:
    def operator(size: Size, other: Any) -> Size:
        if not isinstance(other, (int, Size)):
            size.refuse()
        return Size(None, lambda: apply(size.value(), other.value() if isinstance(other, Size) else other))

    return operator


@dataclass(frozen=True, eq=False)
class Size:
    name: str | None  # its dim_param, if it has one
    value: Callable[[], Value]  # adds the nodes that compute it, as an int64 scalar

    def refuse(self, *others: Any) -> NoReturn:
        raise NotImplementedError(f"the ONNX nodes for this op depend on a size that is not fixed ({self.name or '?'})")

    def __eq__(self, other: object) -> bool:
        same = self is other or (isinstance(other, Size) and self.name is not None and self.name == other.name)
        return same or self.refuse()

    def __mul__(self, other: Any) -> Size:
        return self if type(other) is int and other == 1 else _arithmetic(lambda x, y: x * y)(self, other)

    __rmul__ = __mul__
    __add__ = __radd__ = _arithmetic(lambda x, y: x + y)
    __sub__, __rsub__ = _arithmetic(lambda x, y: x - y), _arithmetic(lambda x, y: y - x)
    __hash__ = __bool__ = __index__ = __int__ = __float__ = __neg__ = __lt__ = __le__ = __gt__ = __ge__ = refuse
    __floordiv__ = __rfloordiv__ = __truediv__ = __rtruediv__ = __mod__ = __rmod__ = refuse
