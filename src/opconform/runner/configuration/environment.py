"""The environment that a worker gets, and keeping its secrets out of the results."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from pathlib import Path

from opconform.runner.configuration.backends import Backend, anchor_search_path

_NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "OPENVINO_TELEMETRY_OPTOUT": "1"}
_SECRET_NAME = re.compile(
    r"TOKEN(?!IZER)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|PRIVATE|COOKIE|WEBHOOK|APIKEY|CONNECTION_STRING"
    r"|(^|_)(KEYS?|PASS|PAT|AUTH|AUTHORIZATION|DSN|JWT)($|_)|_PWD$",
    re.IGNORECASE,
)
_URL_PASSWORD = re.compile(r"://[^/\s:@]*:([^/\s@]+)@")
_SHORTEST_SECRET = 6  # shorter values are switches, and hiding every `1` or `true` would ruin a log
_HIDDEN = "[redacted]"


def worker_environment(backend: Backend) -> dict[str, str]:
    here = Path.cwd()
    inherited = {name: anchor_search_path(name, value, here) for name, value in os.environ.items()}
    return {**inherited, **backend.env, **_NO_TELEMETRY}


class Secrets:
    """The values of variables with secret-looking names, and the passwords in URLs."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        values = set()
        for name, value in environment.items():
            if _SECRET_NAME.search(name):
                values.update([*value.splitlines(), repr(value)[1:-1]])
            values.update(_URL_PASSWORD.findall(value))
        self._values = sorted((value for value in values if len(value) >= _SHORTEST_SECRET), key=len, reverse=True)

    def redact(self, text: str) -> str:
        if not text:
            return text
        for value in self._values:
            text = text.replace(value, _HIDDEN)
            # A message that was cut short may end in the first part of one.
            start = text.rfind(value[:_SHORTEST_SECRET])
            if start >= 0 and value.startswith(text[start:]):
                text = text[:start] + _HIDDEN
        return text
