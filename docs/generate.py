"""Write what is made from the code, the baselines and selftest.md: `python docs/generate.py`.

That is two whole pages, and the marked blocks of the others.
"""

from __future__ import annotations

import inspect
import itertools
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, partial
from pathlib import Path

from opconform import dtypes, shipped
from opconform.conventions import TOPICS
from opconform.documents import read_yaml
from opconform.gate.schema import BaselineFile, Entry
from opconform.reference.additions import added_to
from opconform.reference.op import Op, catalogue
from opconform.suite.check import Tier
from opconform.suite.graphs import FAMILY
from opconform.suite.load import case_files, load_checks
from opconform.suite.mutations import RULES
from opconform.suite.probes import near_misses
from opconform.suite.probes.expand import PROBES
from opconform.suite.series.series import SERIES
from opconform.worker.dtype_table import DTYPES, LOW_BIT

DOCS = Path(__file__).parent
NOTE = "<!-- Written by docs/generate.py. -->"
BLOCK = re.compile(r"(<!-- docs/generate.py: ([\w ]+) -->\n).*?(<!-- end -->)", re.DOTALL)
CLASSES = ("bug", "accuracy", "documented", "unspecified")
ALARMS = "False alarms"
FAULT_SETS = {  # by a word in the first heading of each table of selftest.md
    "Single ops": "Our own, in ops",
    "graphs": "Our own, in graphs",
    "Reported faults": "From bug reports, before any tuning",
}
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
    added = ", ".join(f"`{name}`" for name in (*added_to(op), *op.later_forms))
    return f"`{op.name}({', '.join(inputs + ['*'] * bool(attrs) + attrs)})`" + (added and f" Additions: {added}")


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
    lines += [
        "## Series",
        "",
        *table(("Series", "Entries"), ((f"`{it.name}`", prose(it.doc)) for it in SERIES.values())),
    ]
    return "\n".join([*lines, "## Near misses", "", *table(("Rule", "What it changes"), rules)])


@cache
def baselines() -> dict[str, BaselineFile]:
    return {path.stem: read_yaml(path)[0].validate(BaselineFile) for path in sorted(shipped.BASELINES.glob("*.yaml"))}


def findings() -> dict[str, Entry]:
    """By BASELINE/ID."""
    entries = {f"{name}/{entry.id}": entry for name, baseline in baselines().items() for entry in baseline.entries}
    return {name: entry for name, entry in entries.items() if entry.category != "unsupported"}


def distinct(category: str) -> int:
    return sum(entry.category == category and not entry.same_as for entry in findings().values())


def cause(entry: Entry) -> str:
    return prose(entry.reason) + (f" Counted with `{entry.same_as}`." if entry.same_as else "")


def findings_page() -> str:
    lines = [NOTE, "# Findings", ""]
    lines += [
        "What the suite finds in stock frameworks: a row for each root cause in the shipped [baselines](baselines.md).",
        "The causes and their classes are model-labelled, and no framework's maintainers have confirmed them.",
        "Another CPU may take other kernels, with other defects.",
        "`opconform repro` writes a standalone script for a failing check.",
        "",
        "A defect that several rows share counts once, and so does a row that lists several of one sort.",
        "",
    ]
    rows = Counter(entry.category for entry in findings().values())
    counts = [(category, str(distinct(category)), str(rows[category])) for category in CLASSES]
    lines += table(("[Class](baselines.md#classes)", "Distinct", "Rows"), counts)
    for stem, baseline in baselines().items():
        entries = [entry for entry in baseline.entries if entry.category != "unsupported"]
        entries.sort(key=lambda entry: CLASSES.index(entry.category))
        if entries:
            versions = ", ".join(f"{name} {recording.version}" for name, recording in baseline.recorded.items())
            lines += [f"## {stem}", "", f"Recorded with {versions}.", ""]
            lines += table(("Entry", "Class", "Cause"), [(f"`{e.id}`", e.category, cause(e)) for e in entries])
    return "\n".join(lines)


def selftest_figures(heading: str) -> dict[str, str]:
    """From the third column of the table in selftest.md that has this in its first heading: a figure for each row."""
    [found] = re.findall(rf"(?m)^\|[^|]*{heading}.*\n.*\n((?:\|.*\n)+)", (DOCS / "selftest.md").read_text("utf-8"))
    rates: dict[str, str] = {}
    alarms = []
    for line in found.replace("*", "").splitlines():
        label, _, figure, *_ = map(str.strip, line.strip("|").split("|"))
        if label.startswith(ALARMS):
            alarms.append(int(figure.replace(",", "")))
        else:
            rates[label] = figure
    return rates | ({ALARMS: str(sum(alarms))} if alarms else {})


def figures() -> list[str]:
    checks, graphs = load_checks((), tier=Tier.STANDARD), case_files([shipped.CASES / FAMILY])
    bugs, inaccurate, documented, unspecified = map(distinct, CLASSES)
    lines = [
        f"The standard tier has {len(checks):,} checks of {len(catalogue())} ops and {len(graphs)}"
        " [graphs](docs/graphs.md), with gradients of two orders and JVPs.",
        f"In stock frameworks it [finds](docs/findings.md) {bugs} distinct bugs and {inaccurate} losses of accuracy.",
        f"Another {documented} deviations are documented, and {unspecified} are unspecified."
        " The [classes](docs/baselines.md#classes) are model-labelled.",
        "",
    ]
    columns = [selftest_figures(heading) for heading in FAULT_SETS]
    labels = list(dict.fromkeys(label for column in columns for label in column))
    labels.sort(key=lambda label: (label == ALARMS, not label.startswith("float32")))
    rows = [(label, *(column.get(label, "") for column in columns)) for label in labels]
    return lines + table(("[Planted faults caught](docs/selftest.md)", *FAULT_SETS.values()), rows)


def quoted(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def conventions() -> list[str]:
    return table(("Topic", "Choices"), ((f"`{topic}`", quoted(choices)) for topic, choices in TOPICS.items()))


def dtype_spellings() -> list[str]:
    def names(chosen: Iterable[str]) -> str:
        spelt = ((name, quoted(DTYPES[name].aliases.split())) for name in chosen)
        return ", ".join(f"`{name}`" + (others and f" ({others})") for name, others in spelt)

    usual = [name for name in DTYPES if name not in LOW_BIT]
    kinds = {"Floats": ("float",), "Complex": ("complex",), "Integers": ("int", "uint"), "Boolean": ("bool",)}
    rows = [(label, names(name for name in usual if DTYPES[name].kind in kind)) for label, kind in kinds.items()]
    return table(
        ("Kind", "Dtypes, with their other spellings"), [*rows, ("[Low-bit](quantization.md#dtypes)", names(LOW_BIT))]
    )


def with_blocks(name: str) -> str:
    """A page that is written by hand, with its marked blocks written anew."""
    writers = {"figures": figures, "conventions": conventions, "dtypes": dtype_spellings}
    text, count = BLOCK.subn(lambda it: "\n".join([it[1], *writers[it[2]](), it[3]]), (DOCS / name).read_text("utf-8"))
    if not count:
        raise ValueError(f"{name} has lost its marked block")
    return text


PAGES = {"ops.md": ops_page, "findings.md": findings_page}
PAGES |= {name: partial(with_blocks, name) for name in ("../README.md", "cases.md", "verdicts.md")}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (DOCS / name).write_text(page(), encoding="utf-8")
