"""Find case files, and load the checks that a selection asks for."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from unicodedata import normalize

from opconform import shipped
from opconform.documents import Document, read_text, read_yaml
from opconform.errors import InputError, Location, suggest
from opconform.extensions import configured_catalogue, place_of
from opconform.filtering import Filter
from opconform.reference.additions import is_later_op
from opconform.reference.op import Op, catalogue
from opconform.suite.attributes import read_attributes
from opconform.suite.cases import expand_case
from opconform.suite.check import Check, Tier
from opconform.suite.format import FORMAT, CaseDocument
from opconform.suite.forward_mode import in_forward_mode
from opconform.suite.graph_text import GraphText
from opconform.suite.graphs import FAMILY, composite_op
from opconform.suite.inputs import stated_lengths
from opconform.suite.namesakes import means_the_same, taken_names
from opconform.suite.other_dtypes import with_other_dtypes
from opconform.suite.probe_entries import expand_entries
from opconform.suite.probes.expand import Expansion
from opconform.suite.probes.spec import ProbeSpec
from opconform.suite.quick import has_witness, quick_share
from opconform.suite.tensors import stored_path

MAX_CHECKS = 500_000
SUFFIXES = (".yaml", ".yml")

Paths = Iterable[Path | str]


def case_files(paths: Paths = ()) -> list[Path]:
    """The files named and those in the folders named, each once. With no paths, the shipped cases."""
    files: dict[str, Path] = {}
    for path in [Path(path) for path in paths] or [shipped.CASES]:
        if not os.path.exists(path):  # noqa: PTH110 - pathlib raises for a name that is too long
            raise InputError("no such file or folder", Location(path))
        found = sorted(_search(path)) if path.is_dir() else [path]
        if not found:
            raise InputError("the folder holds no .yaml or .yml file", Location(path))
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(shipped.CASES)


def load_file(
    path: Path,
    *,
    against: bool = False,
    probes: bool = True,
    ops: Mapping[str, Op] | None = None,
    tier: Tier = Tier.FULL,
) -> list[Check]:
    """The checks of a file that `tier` includes. By default `ops` has those of the nearest configuration too."""
    documents = read_yaml(path)
    if not documents:
        raise InputError("the file holds no cases", Location(path, 1), "a case file has the keys `op` and `cases`")
    ops = ops or (catalogue() if is_shipped(path) else configured_catalogue())
    if _is_named_for_its_op(path) and path.stem in taken_names((), ops):
        return []
    checks: dict[str, Check] = {}
    kept: list[Check] = []
    for document in documents:
        expanded = list(_expand_document(document, against, tier if probes else None, ops))
        _gather(checks, expanded)
        kept += _within(tier, expanded)
    return kept


def load_checks(
    paths: Paths = (),
    *,
    globs: Sequence[str] = (),
    tier: Tier = Tier.STANDARD,
    against: bool = False,
    probes: bool = True,
    ops: Mapping[str, Op] | None = None,
) -> list[Check]:
    """The selected checks: ops in alphabetical order, and an op's checks as its files list them.

    `against` says that another target will supply the answers, so that a custom op need not state them.
    Without `probes`, only the cases that are written out are loaded.
    """
    globs = [normalize("NFC", glob) for glob in globs]
    checks: dict[str, Check] = {}
    later: list[Check] = []  # shipped checks, which give way to a user's op of their name
    for path in case_files(paths):
        if not (globs and _is_named_for_its_op(path)) or any(_may_match(glob, path.stem) for glob in globs):
            found = load_file(path, against=against, probes=probes, ops=ops, tier=tier)
            if _is_named_for_its_op(path) and is_later_op(catalogue().get(path.stem)):
                later += found
            else:
                _gather(checks, found)
    taken = taken_names(checks.values(), {})
    _gather(checks, (check for check in later if check.op not in taken))
    selected = [checks[name] for name in filter(Filter(globs=tuple(globs)).admits, checks)]
    return sorted(selected, key=lambda check: check.op)


def default_checks(op: Op, tier: Tier) -> list[Check]:
    """The shipped checks of an op. One that a user has defined gets every probe."""
    if op is catalogue().get(op.name):
        return load_checks(globs=[f"{op.name}/*"], tier=tier)
    probes = Expansion(op).expand(ProbeSpec.model_validate("all"), place_of(op))
    return _within(tier, probes)


def corpus_hash(paths: Paths = ()) -> str:
    """Of the case files and the tensors that they store, wherever they lie and however their lines end."""
    digests = []
    for path in case_files(paths):
        text = read_text(path)
        digest = hashlib.sha256(text.encode())
        for document in read_yaml(path) if re.search(r"\bfile\b", text) else ():
            for name in _stored_names(document.data):
                digest.update(hashlib.sha256(stored_path(document, name).read_bytes()).digest())
        digests.append(digest.digest())
    return hashlib.sha256(b"".join(sorted(digests))).hexdigest()[:16]


def _within(tier: Tier, checks: Sequence[Check]) -> list[Check]:
    return quick_share(checks) if tier is Tier.QUICK else [check for check in checks if tier.includes(check.tier)]


def _search(folder: Path) -> Iterator[Path]:
    """Hidden entries are left out: editors' locks, macOS's `._` files, a repository's CI."""

    def refuse(error: OSError) -> None:
        raise InputError(f"cannot read the folder: {error.strerror}", Location(Path(error.filename)))

    seen = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        seen.add(os.path.realpath(parent))
        visible = (name for name in sorted(folders) if not name.startswith("."))
        folders[:] = [name for name in visible if os.path.realpath(Path(parent, name)) not in seen]
        yield from (Path(parent, name) for name in names if name.lower().endswith(SUFFIXES) and name[0] != ".")


def _stored_names(data: Any) -> Iterator[str]:
    if isinstance(data, dict) and isinstance(data.get("file"), str):
        yield data["file"]
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from _stored_names(value) if key not in ("attrs", "kernels") else ()
    elif isinstance(data, list):
        for item in data:
            yield from _stored_names(item)


def _is_named_for_its_op(path: Path) -> bool:
    return (path.stem in catalogue() or path.parent.name == FAMILY) and is_shipped(path)


def _may_match(glob: str, op: str) -> bool:
    fixed = re.split(r"[*?\[]", glob, maxsplit=1)[0]
    return fixed.startswith(f"{op}/") or f"{op}/".startswith(fixed)


def _gather(checks: dict[str, Check], more: Iterable[Check]) -> None:
    for check in more:
        if (first := checks.setdefault(check.id, check)) is not check:
            cause = f"duplicate name '{check.case}': the check {check.id} is also defined at {first.source}"
            raise InputError(cause, check.source, "give one of them another `name`")
        if len(checks) > MAX_CHECKS:
            raise InputError(f"there are more checks than the limit of {MAX_CHECKS:,}", check.source)


def _expand_document(
    document: Document, against: bool, probe_tier: Tier | None, ops: Mapping[str, Op]
) -> Iterator[Check]:
    # A later format may have keys that this one lacks, so its number is the first thing to report.
    if isinstance(document.data, dict) and str(document.data.get("format", FORMAT)) != str(FORMAT):
        raise document.at("format").error(f"this release reads only case format {FORMAT}", "upgrade opconform")
    spec = document.validate(CaseDocument)
    cases, probes = spec.cases or [], spec.probes or []
    text = _graph_text(spec, document)
    op = None if text else ops.get(spec.op)
    answers = [it for case in cases for it in (case.expected, case.cotangent, case.expected_tangent)]
    stated = any(it is not None for it in answers) or any(case.raises for case in cases)
    if op and is_later_op(op) and not probes and (stated or against) and _is_custom(op, spec, document, against):
        op = None
    if not (op or text) and (probes or not (stated or against)):
        cause = f"unknown op '{spec.op}' (a custom op has a `reference`, or states `expected` and has no probes)"
        raise document.at("op").error(cause, suggest(spec.op, ops))
    if not cases and not probes:
        raise document.error(f"there are no cases for {spec.op}", "add `cases` or `probes`")
    if spec.op != document.path.stem and _is_named_for_its_op(document.path):
        raise document.at("op").error("a shipped file holds only the op that it is named for")
    if sum(len(case.dtypes) * len(case.checks) for case in cases) > MAX_CHECKS:
        raise document.at("cases").error(f"there are more checks than the limit of {MAX_CHECKS:,}")
    if text and not cases:
        raise document.at("probes").error("probes take a graph's inputs from its first case", "add one under `cases`")
    meanings = [_composite(spec, text, document.at("cases", at), ops) if text else op for at in range(len(cases))]
    written = [
        check
        for position, case in enumerate(cases)
        for check in expand_case(spec.op, meanings[position], case, document.at("cases", position), against=against)
    ]
    yield from written
    if probe_tier is Tier.QUICK and (not text or has_witness(spec.op)):  # its share is picked from them all
        probe_tier = Tier.STANDARD
    is_shipped_op = not text and is_shipped(document.path)
    is_lending = is_shipped_op and probe_tier in (Tier.STANDARD, Tier.FULL)
    checks: list[Check] = []
    if probes and probe_tier:
        probed = op or meanings[0]
        assert probed is not None
        expansion = Expansion(probed, written[0] if text else None, probe_tier)
        checks = list(expand_entries(expansion, probes, document.at("probes"), with_programs=is_shipped_op))
        yield from with_other_dtypes(checks) if is_lending else checks
    if is_lending and op and op.differentiable:
        yield from in_forward_mode([*written, *checks])


def _is_custom(op: Op, spec: CaseDocument, document: Document, against: bool) -> bool:
    """Whether the document was sound before the catalogue had this op, and would now mean something else."""

    def read_as(meaning: Op | None) -> list[Check] | None:
        cases = [(case, document.at("cases", at)) for at, case in enumerate(spec.cases or ())]
        try:
            return [check for it in cases for check in expand_case(spec.op, meaning, *it, against=against)]
        except InputError:
            return None

    custom, known = read_as(None), read_as(op)
    return bool(custom and not (known and means_the_same(custom, known, op)))


def _graph_text(spec: CaseDocument, document: Document) -> GraphText | None:
    if spec.graph is not None and spec.reference is not None:
        hint = "a backend runs the steps of a `graph`, and has a binding of its own for a `reference`"
        raise document.at("reference").error("a document has either `graph` or `reference`", hint)
    key, text = ("reference", spec.reference) if spec.graph is None else ("graph", spec.graph)
    if text is None:
        return None
    block = document.marks_of(document.data)[key].block if document.marks else None
    return GraphText.of(text, document.path, block or document.locate([key]).line, is_block=block is not None)


def _composite(spec: CaseDocument, text: GraphText, case: Document, ops: Mapping[str, Op]) -> Op:
    attrs = read_attributes(None, case.at("attrs")) if case.data.get("attrs") else {}
    return composite_op(spec.op, text, stated_lengths(case), attrs, ops, is_fused=spec.graph is None)
