"""The plugin's flags.

They are registered as `--opconform-backend` and so on, since a project's conftest.py often has a `--backend` or a
`--device` of its own. Each short form is rewritten to the long one, unless the project has taken it.
"""

from __future__ import annotations

import itertools
from typing import Any

import pytest

_REPEATED: dict[str, Any] = {"action": "append", "default": []}
_SWITCH: dict[str, Any] = {"action": "store_true"}
_FLAGS: dict[str, tuple[str, dict[str, Any]]] = {
    "backend": ("BACKEND[=PYTHON] to check; default: all that are installed", _REPEATED),
    "mode": ("only this mode", _REPEATED),
    "device": ("only this device", _REPEATED),
    "dtype": ("only this dtype", _REPEATED),
    "check": ("only this kind of check, such as forward or grad", _REPEATED),
    "exclude": ("not the checks whose id matches this glob", _REPEATED),
    "shipped": ("collect the cases that come with opconform, beside any paths that are named", _SWITCH),
    "tier": ("how many checks to run", {"choices": ["smoke", "quick", "standard", "full"], "default": "standard"}),
    "baseline": ("a file of known deviations", _REPEATED),
    "profile": (
        "the lowest grade that passes",
        {"choices": ["strict", "conformant", "relaxed"], "default": "conformant"},
    ),
    "against": ("judge the other targets by this one's outputs", {}),
    "out": ("the folder for the reports", {"default": "reports/out"}),
    "strict": ("also fail on baseline entries that are fixed or stale", _SWITCH),
    "trace": ("record which kernels ran", _SWITCH),
    "no-batch": ("compile each program alone", _SWITCH),
    "timeout": ("seconds for one call", {"type": float}),
    "config": ("default: the nearest opconform.toml", {}),
}
_SHORT = ("--backend", "--mode", "--device", "--tier", "--baseline", "--profile", "--against", "--out")


def register(parser: pytest.Parser) -> None:
    group = parser.getgroup("opconform", "operator conformance")
    for name, (text, settings) in _FLAGS.items():
        also = f" (also --{name})" if f"--{name}" in _SHORT else ""
        metavar = {} if settings is _SWITCH else {"metavar": name.upper()}
        group.addoption(f"--opconform-{name}", help=text + also, **settings, **metavar)


def disown_values(args: list[str], paths: list[str]) -> None:
    """pytest takes the value of a flag that it does not know yet for a path, and looks for conftest.py only there."""
    for flag, value in itertools.pairwise(args):
        if flag in _SHORT and value in paths:
            paths.remove(value)


def lengthen(args: list[str], parser: pytest.Parser) -> None:
    if not any(word.partition("=")[0] in _SHORT for word in args):
        return
    _, unknown = parser.parse_known_and_unknown_args(args)
    for position, word in enumerate(args):
        if word in unknown and word.partition("=")[0] in _SHORT:
            args[position] = f"--opconform-{word[2:]}"
