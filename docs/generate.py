"""Write the pages that are made from the code and the baselines: `python docs/generate.py`."""

from __future__ import annotations

import inspect
import itertools
from collections.abc import Iterable, Sequence
from pathlib import Path

from opconform import dtypes, shipped
from opconform.documents import read_yaml
from opconform.gate.schema import BaselineFile
from opconform.reference.op import Op, catalogue
from opconform.suite.mutations import RULES
from opconform.suite.probes import near_misses
from opconform.suite.probes.expand import PROBES

NOTE = "<!-- Written by docs/generate.py. -->"
DTYPE_GROUPS = {
    "floats": dtypes.FLOATS,
    "complex": dtypes.COMPLEX,
    "integers": dtypes.INTEGERS,
    "signed integers": dtypes.SIGNED,
}


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    def cell(text: str) -> str:
        return " ".join(text.split()).replace("|", "\\|")

    lines = [heads, ["---"] * len(heads), *rows]
    return ["| " + " | ".join(map(cell, line)) + " |" for line in lines] + [""]


def prose(text: str) -> str:
    """Formulas hold `*` and `<`, which Markdown would take for markup."""
    parts = text.split("`")
    parts[::2] = [part.replace("*", "\\*").replace("<", "&lt;").replace("_", "\\_") for part in parts[::2]]
    return "`".join(parts)


def dtype_names(names: Sequence[str]) -> str:
    left, words = list(names), []
    for word, group in DTYPE_GROUPS.items():
        if set(group) <= set(left):
            words.append(word)
            left = [name for name in left if name not in group]
    return ", ".join(words + left)


def signature(op: Op) -> str:
    inputs = [f"[{declared.name}]" if declared.optional else declared.name for declared in op.inputs]
    attrs = [name if attr.required else f"{name}={attr.default!r}" for name, attr in op.attrs.items()]
    return f"`{op.name}({', '.join(inputs + ['*'] * bool(attrs) + attrs)})`"


def ops_page() -> str:
    lines = [NOTE, "# Op reference", ""]
    lines += [
        f"The {len(catalogue())} ops. Inputs come first, optional ones in brackets; attributes follow the `*`.",
        "",
    ]
    by_family = sorted(catalogue().values(), key=lambda op: op.family)
    for family, ops in itertools.groupby(by_family, lambda op: op.family):
        rows = [
            (signature(op), prose(op.doc), dtype_names(op.dtypes), "yes" if op.differentiable else "no") for op in ops
        ]
        lines += [f"## {family.capitalize()}", "", *table(("Op", "Meaning", "Dtypes", "Derivatives"), rows)]
    lines += [
        "## Probes",
        "",
        "Two [probes](probes.md) share a name where one is for elementwise ops and one for rows.",
        "",
    ]
    rows = dict.fromkeys((f"`{probe.name}`", probe.group, prose(probe.doc)) for probe in PROBES)
    rows[f"`{near_misses.NAME}`", "", prose(near_misses.DOC)] = None
    rules = [(f"`{name}`", prose(inspect.getdoc(rule) or "")) for name, rule in RULES.items()]
    lines += table(("Probe", "Group", "Inputs"), rows)
    return "\n".join([*lines, "## Near misses", "", *table(("Rule", "What it changes"), rules)])


def findings_page() -> str:
    lines = [NOTE, "# Findings", ""]
    lines += [
        "What the suite finds in stock frameworks: a row for each root cause in the shipped [baselines](baselines.md).",
        "The causes and their classes are model-labelled, and no framework's maintainers have confirmed them.",
        "Another CPU may take other kernels, with other defects.",
        "`opconform repro` writes a standalone script for a failing check.",
        "",
    ]
    for path in sorted(shipped.BASELINES.glob("*.yaml")):
        baseline = read_yaml(path)[0].validate(BaselineFile)
        entries = [entry for entry in baseline.entries if entry.category != "unsupported"]
        entries.sort(key=lambda entry: ("bug", "accuracy", "documented").index(entry.category))
        if entries:
            versions = ", ".join(f"{name} {recording.version}" for name, recording in baseline.recorded.items())
            lines += [f"## {path.stem}", "", f"Recorded with {versions}.", ""]
            lines += table(("Entry", "Class", "Cause"), [(f"`{e.id}`", e.category, prose(e.reason)) for e in entries])
    return "\n".join(lines)


PAGES = {"ops.md": ops_page, "findings.md": findings_page}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (Path(__file__).parent / name).write_text(page(), encoding="utf-8")
