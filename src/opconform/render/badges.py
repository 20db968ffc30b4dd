"""An SVG badge for each target. It shows conformance beside support, since neither means much alone."""

from __future__ import annotations

from urllib.parse import quote

from opconform.render.overview import Overview
from opconform.render.pages import fill
from opconform.render.scores import Score
from opconform.render.text import percent

_COLOURS = ((0.99, "#1a7f4b"), (0.9, "#8a6100"), (0.0, "#b42332"))
_GREY = "#646b76"


def badges(overview: Overview) -> dict[str, str]:
    """By file name, such as `torch.eager.cuda_0.svg`."""
    return {_file_name(score.target): _badge(score, bool(overview.partial)) for score in overview.scores}


def _file_name(target: str) -> str:
    return quote(target.replace("/", ".").replace(":", "_"), errors="replace").lstrip(".")[:200] + ".svg"


def _badge(score: Score, partial: bool) -> str:
    conforms = score.conforms.value
    if partial or conforms is None:
        message, colour = "partial run" if partial else "not verified", _GREY
    else:
        message = f"{percent(conforms)} conforms, {percent(score.supported.value)} supported"
        message += f" ({score.arithmetic})" if score.arithmetic else ""
        colour = next(colour for least, colour in _COLOURS if conforms >= least)
    return fill("badge.svg", styles=(), label=score.target, message=message, colour=colour)
