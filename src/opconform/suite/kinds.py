"""The kinds of check, which are the last part of an id."""

from enum import Enum


class CheckKind(str, Enum):
    FORWARD = "forward"
    GRAD = "grad"
    GRADGRAD = "gradgrad"
    GRADCHECK = "gradcheck"
    GRADGRADCHECK = "gradgradcheck"
    JVP = "jvp"

    @property
    def order(self) -> int:
        """The order of the derivative that it judges."""
        return _ORDERS[self]

    @property
    def by_differences(self) -> bool:
        return self in (CheckKind.GRADCHECK, CheckKind.GRADGRADCHECK)


_ORDERS = {
    CheckKind.FORWARD: 0,
    CheckKind.GRAD: 1,
    CheckKind.GRADGRAD: 2,
    CheckKind.GRADCHECK: 1,
    CheckKind.GRADGRADCHECK: 2,
    CheckKind.JVP: 1,
}
