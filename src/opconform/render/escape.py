"""Text from cases, backends and logs stays text, wherever it is shown."""

from __future__ import annotations

import re

# Control characters drive terminals and break XML, direction marks reorder what is read, surrogates cannot be encoded.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>&|~#!@$:]|(?<=www)\.")


def printable(text: str) -> str:
    """Spell out every control character but tab and newline."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str, limit: int = 200) -> str:
    line = " ".join(printable(text).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def markdown(text: str, limit: int = 300) -> str:
    """Inline text that is safe in a table cell too."""
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", one_line(text, limit))


def markdown_block(text: str) -> str:
    """A code block whose fence is longer than any run of backticks inside it."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}text\n{printable(text)}\n{fence}"


def web_link(link: str | None) -> str | None:
    """The link, unless following it could run a script."""
    return link if link and re.match(r"https?://", link, re.IGNORECASE) else None
