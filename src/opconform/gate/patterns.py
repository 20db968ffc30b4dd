"""Globs with `{a,b}` alternatives. As with `-k`, `*` also matches `/`."""

from __future__ import annotations

import fnmatch
import functools
import itertools
import math
import re
from collections import defaultdict
from collections.abc import Iterable

MAX_ALTERNATIVES = 20_000  # in one pattern, once its braces are multiplied out
ANY_OP = "*"

_WILDCARD = re.compile(r"[*?\[]")


def is_exact(glob: str) -> bool:
    return not _WILDCARD.search(glob)


def literal(name: str) -> str:
    """A glob for a name that may itself hold the signs that globs use."""
    return re.sub(r"[*?\[{},]", "?", name)


def alternatives(pattern: str) -> list[list[str]]:
    """The choices for each stretch of a pattern. Raises ValueError for a malformed one."""
    stretches = re.split(r"\{([^{}]*)\}", pattern)
    if any(brace in text for text in stretches[::2] for brace in "{}"):
        raise ValueError(f"the braces in '{pattern:.80}' do not pair up", "write {a,b}; braces do not nest")
    choices = [[word.strip() for word in text.split(",")] if at % 2 else [text] for at, text in enumerate(stretches)]
    if math.prod(map(len, choices)) > MAX_ALTERNATIVES:
        raise ValueError(
            f"a pattern has more than the limit of {MAX_ALTERNATIVES:,} alternatives", "split it, or use *"
        )
    return choices


@functools.lru_cache(maxsize=4096)
def _regex(globs: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(fnmatch.translate, globs)))


class Globs:
    """Patterns multiplied out, and sorted by their first part so that a match costs a look-up or two."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self.atoms = tuple("".join(parts) for text in patterns for parts in itertools.product(*alternatives(text)))
        self.exact = frozenset(filter(is_exact, self.atoms))
        tails: dict[str, list[str]] = defaultdict(list)
        for atom in self.atoms:
            if atom not in self.exact:
                head, _, tail = atom.partition("/")
                if is_exact(head):
                    tails[head].append(tail)
                else:
                    tails[ANY_OP].append(atom)
        self.wild = {head: tuple(globs) for head, globs in tails.items()}

    def match(self, name: str) -> bool:
        if name in self.exact:
            return True
        head, _, tail = name.partition("/")
        if head in self.wild and _regex(self.wild[head]).match(tail):
            return True
        return ANY_OP in self.wild and bool(_regex(self.wild[ANY_OP]).match(name))
