"""Choose checks by their ids, which are op/case/dtype/check."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from unicodedata import normalize


@dataclass(frozen=True, kw_only=True)
class Filter:
    """An id is admitted if it fits one entry of each of the first three that has any, and none of `exclude`."""

    globs: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    checks: tuple[str, ...] = ()  # kinds of check
    exclude: tuple[str, ...] = ()

    def flags(self) -> dict[str, tuple[str, ...]]:
        """What is given, by flag, in a form that is equal for equal filters."""
        given = {"-k": self.globs, "--dtype": self.dtypes, "--check": self.checks, "--exclude": self.exclude}
        return {flag: tuple(sorted(set(values))) for flag, values in given.items() if values}

    def admits(self, check: str) -> bool:
        dtype, kind = check.split("/")[-2:]
        return (
            (not self.dtypes or dtype in self.dtypes)
            and (not self.checks or kind in self.checks)
            and (not self.globs or any(_matches(check, glob) for glob in self.globs))
            and not any(_matches(check, glob) for glob in self.exclude)
        )

    def covers(self, glob: str) -> bool:
        """Whether it is sure to admit every id that the glob matches."""
        parts = glob.split("/")
        # A star also matches `/`, so a word is the dtype only if no slash can hide behind it.
        dtype = parts[-2] if len(parts) == 4 or (len(parts) == 3 and not _SIGNS.search(parts[-1])) else None
        return (
            (not self.dtypes or dtype in self.dtypes)
            and (not self.checks or parts[-1] in self.checks)
            and (not self.globs or any(_holds(wanted, glob) for wanted in self.globs))
            and all(_are_apart(glob, normalize("NFC", unwanted)) for unwanted in self.exclude)
        )

    def idle(self, offered: Collection[str]) -> Iterator[str]:
        """The flags' values that select or exclude nothing, and so may be mistyped. Empty if no id is admitted."""
        if not (self.flags() and (admitted := list(filter(self.admits, offered)))):
            return
        for flag, field in (("-k", "globs"), ("--dtype", "dtypes"), ("--check", "checks")):
            values = [it for it in getattr(self, field) if not any(map(Filter(**{field: (it,)}).admits, admitted))]
            yield from [f"{flag} {', '.join(values)}"] if values else []
        if values := [glob for glob in self.exclude if not any(_matches(check, glob) for check in offered)]:
            yield f"--exclude {', '.join(values)}"


_SIGNS = re.compile(r"[*?\[\]]")


def _matches(check: str, glob: str) -> bool:
    return fnmatchcase(check, normalize("NFC", glob))


def _holds(outer: str, inner: str) -> bool:
    """Whether `outer` matches every id that `inner` does. Only stars count: a `?` would wrongly match a `*`."""
    return _matches(inner, outer) and not _SIGNS.search(outer.replace("*", ""))


def _are_apart(one: str, other: str) -> bool:
    """Whether no id can match both globs, as far as their fixed beginnings and endings show."""
    ones, others = _SIGNS.split(one), _SIGNS.split(other)
    if len(ones) == 1 or len(others) == 1:
        return not (fnmatchcase(one, other) if len(ones) == 1 else fnmatchcase(other, one))
    begin_alike = ones[0].startswith(others[0]) or others[0].startswith(ones[0])
    return not (begin_alike and (ones[-1].endswith(others[-1]) or others[-1].endswith(ones[-1])))
