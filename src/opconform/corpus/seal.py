"""A folder of files, and the SHA256SUMS that vouches for each of them."""

from __future__ import annotations

import hashlib
import re
from pathlib import Path

from opconform.errors import InputError, Location

SUMS = "SHA256SUMS"
_LINE = re.compile(r"([0-9a-f]{64})  ([^\0]+)")
_EXPORT_AGAIN = "judge against the corpus as it was exported, or export it again"


class SealingWriter:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._lines: list[str] = []

    def write(self, name: str, content: bytes) -> None:
        path = self._root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:  # on some file systems, ids that differ only in case collide
            file.write(content)
        self._lines.append(f"{_sha256(content)}  {name}\n")

    def seal(self) -> str:
        """Comes last, so that an export that was cut off is not taken for a corpus. Returns the digest."""
        sums = "".join(self._lines).encode()
        (self._root / SUMS).write_bytes(sums)
        return _sha256(sums)


class Sealed:
    """Opening it verifies every file."""

    def __init__(self, root: Path, digest: str | None = None) -> None:
        self.root = root
        if not (root / SUMS).is_file():
            raise InputError(f"not a whole corpus: it has no {SUMS}", Location(root), "`opconform export` writes one")
        sums = self._content(SUMS)
        self.digest = _sha256(sums)
        if digest is not None and digest.strip().lower() != self.digest:
            raise InputError(f"the corpus has the digest {self.digest}, not {digest}", Location(root), _EXPORT_AGAIN)
        self._sums: dict[str, str] = {}
        for number, line in enumerate(sums.decode(errors="replace").splitlines(), 1):
            parts = _LINE.fullmatch(line)
            if not parts or Path(parts[2]).is_absolute() or ".." in Path(parts[2]).parts:
                raise InputError("not a checksum of a file in the corpus", Location(root / SUMS, number), _EXPORT_AGAIN)
            self._sums[parts[2]] = parts[1]
        for name in self._sums:
            self.read(name)

    def read(self, name: str) -> bytes:
        if name not in self._sums:
            raise InputError(f"it has no checksum for {name}", Location(self.root / SUMS), _EXPORT_AGAIN)
        content = self._content(name)
        if _sha256(content) != self._sums[name]:
            raise InputError("the file has changed since it was exported", Location(self.root / name), _EXPORT_AGAIN)
        return content

    def _content(self, name: str) -> bytes:
        path = self.root / name
        try:
            if path.is_file():
                return path.read_bytes()
        except OSError as error:
            raise InputError(f"cannot read the file: {error.strerror}", Location(path)) from None
        raise InputError("the corpus has lost this file", Location(path), _EXPORT_AGAIN)


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
