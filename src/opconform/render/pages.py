"""Fill a page of reports/templates. Its styles and scripts are inlined, so that it opens offline."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from opconform import __version__
from opconform.render.escape import printable, web_link
from opconform.render.text import (
    counted,
    describe_element,
    describe_example,
    describe_failure,
    notice_headline,
    percent,
)
from opconform.results.atomic import replace_file
from opconform.shipped import TEMPLATES


def fill(page: str, *, styles: tuple[str, ...], scripts: tuple[str, ...] = (), **values: object) -> str:
    script = "\n".join(_read(f"scripts/{name}.js") for name in scripts)
    return (
        _environment()
        .get_template(page)
        .render(
            style=Markup("\n".join(_read(f"styles/{name}.css") for name in ("base", *styles))),
            script=Markup(script),
            script_hash=Markup(base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()),
            version=__version__,
            **values,
        )
    )


def write_file(path: Path, parts: Iterable[str]) -> None:
    replace_file(path, (part.encode(errors="backslashreplace") for part in parts))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_shown,
    )
    environment.filters.update(counted=counted, percent=percent, web_link=web_link, number="{:,}".format)
    environment.filters.update(element=describe_element, failure=describe_failure)
    environment.filters.update(example=describe_example, headline=notice_headline)
    environment.globals.update(link=_link)
    return environment


def _shown(value: object) -> object:
    return printable(value) if type(value) is str else value


def _link(**state: object) -> str:
    """A view of report.html, as scripts/route.js reads it."""
    return "#" + urlencode({key: printable(str(value)) for key, value in state.items()}, safe="/", quote_via=quote)


def _read(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")
