"""Grade the outputs that were brought back against a frozen corpus."""

from __future__ import annotations

import contextlib
import glob
import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from opconform import __version__
from opconform.arithmetic import STANDARD, Arithmetic
from opconform.corpus import freezing, manifest
from opconform.corpus.manifest import CheckEntry, Manifest
from opconform.corpus.outputs import Unreadable, read_reply
from opconform.corpus.seal import Sealed
from opconform.errors import InputError, Location
from opconform.filtering import Filter
from opconform.gate.assess import Gate
from opconform.reference.op import Op
from opconform.results.records import (
    BackendInfo,
    Footer,
    Grade,
    Header,
    Invocation,
    Narrowing,
    Record,
    Results,
    Run,
    Selection,
    Status,
    Verdict,
)
from opconform.runner.supervision.incidents import idle_flags, incident
from opconform.runner.supervision.withholding import withheld_reply
from opconform.verdict.refusal import ValidForm, upheld
from opconform.verdict.signs.reading import read_signs
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply


@dataclass(frozen=True)
class Producer:
    """The target that made the outputs. Results and baselines know it by these names."""

    backend: str
    mode: str
    device: str
    version: str = ""
    arithmetic: Arithmetic = STANDARD

    def __str__(self) -> str:
        return f"{self.backend}/{self.mode}/{self.device}"


def judge(
    corpus: Sealed,
    outputs: Path,
    producer: Producer,
    *,
    profile: Grade,
    baselines: Sequence[str] = (),
    strict: bool = False,
    globs: Sequence[str] = (),
    dtypes: Sequence[str] = (),
    checks: Sequence[str] = (),
    exclude: Sequence[str] = (),
    ops: Mapping[str, Op] | None = None,
    config: Path | None = None,  # only so that `rerun` lines can name it
    invocation: Invocation | None = None,  # likewise
) -> Results:
    wanted = Filter(globs=tuple(globs), dtypes=tuple(dtypes), checks=tuple(checks), exclude=tuple(exclude))
    started = time.monotonic()
    if not outputs.is_dir():
        raise InputError("no such folder of outputs", Location(outputs))
    gate = Gate.load(baselines, strict=strict)
    frozen = _read_manifest(corpus)
    entries = [entry for entry in frozen.checks if wanted.admits(entry.id)]
    planned = [entry.id for entry in entries] + list(filter(wanted.admits, frozen.left_out))
    header = Header(
        opconform=__version__,
        started=datetime.now(timezone.utc).isoformat(timespec="seconds"),
        corpus=frozen.corpus,
        profile=profile,
        invocation=invocation or Invocation(),
        selection=_narrowed(frozen.selection, wanted, planned),
        narrowing=Narrowing(backends=(producer.backend,), modes=(producer.mode,), devices=(producer.device,)),
        backends=(
            BackendInfo(
                name=producer.backend,
                version=producer.version,
                targets=(str(producer),),
                arithmetic=producer.arithmetic.by_target(str(producer)),
                required=True,
            ),
        ),
        baselines=tuple(baselines),
        causes=dict(gate.causes),
        planned=len(entries),
        extra={"judged": {"corpus": str(corpus.root), "outputs": str(outputs), "digest": corpus.digest}}
        | ({"config": str(config)} if config else {}),
    )
    records = []
    for entry in entries:
        trial = _thaw(corpus, frozen, entry, ops).under(producer.arithmetic)
        try:
            replies = [
                withheld_reply(producer.arithmetic, call) or read_reply(outputs, listed)
                for call, listed in zip(trial.calls, entry.calls, strict=True)
            ]
            verdict = trial.judge(replies, profile=profile, target=str(producer))
            verdict = replace(verdict, signs=read_signs(trial, replies, verdict, profile))
            if all(call.raises for call in entry.calls):
                verdict = upheld(verdict, _valid_form(entry, frozen, outputs))
        except Unreadable as problem:
            verdict = Verdict(status=Status.ERROR, message=str(problem))
        place: dict[str, Any] = {"backend": producer.backend, "mode": producer.mode, "device": producer.device}
        records.append(gate.assess(Record(**vars(verdict), **place, id=entry.id, family=trial.check.family), header))
    incidents = idle_flags(wanted, [*(entry.id for entry in frozen.checks), *frozen.left_out])
    if left_out := planned[len(entries) :]:
        message = f"the export left out {len(left_out)} of the selected checks, such as {left_out[0]}; see its manifest"
        incidents.append(incident("export", producer.backend, Reply("unmapped", message=message), warning=True))
    footer = Footer(notices=gate.review(records, header, planned), seconds=round(time.monotonic() - started, 2))
    return Results((Run(header, footer),), tuple(records), incidents=tuple(incidents))


def _valid_form(invalid: CheckEntry, frozen: Manifest, outputs: Path) -> ValidForm:
    """Whether the op runs on valid inputs, going by the corpus's other checks: of the same dtype, if there are any."""
    valid = [it for it in frozen.checks if it.op == invalid.op and not (it.calls[0].raises or it.calls[0].order)]
    tried = []
    for entry in [it for it in valid if it.dtype == invalid.dtype] or valid:
        with contextlib.suppress(Unreadable):  # with -k, it need not have been run
            tried.append((entry.id, read_reply(outputs, entry.calls[0])))
            if ValidForm(tried).runs:
                break
    return ValidForm(tried)


def _narrowed(exported: Selection, wanted: Filter, planned: Sequence[str]) -> Selection:
    """The selection to record: what was exported, narrowed by `judge`'s own flags.

    Either alone would claim checks that were not judged. Where both use one flag, the ids are listed instead.
    """
    overlap = exported.flags().keys() & wanted.flags().keys() - {"--exclude"}
    return replace(
        exported,
        globs=(tuple(map(glob.escape, planned)) if overlap else ()) or wanted.globs or exported.globs,
        dtypes=wanted.dtypes or exported.dtypes,
        checks=wanted.checks or exported.checks,
        exclude=exported.exclude + wanted.exclude,
    )


def _read_manifest(corpus: Sealed) -> Manifest:
    where = Location(corpus.root / manifest.FILE_NAME)
    try:
        data = json.loads(corpus.read(manifest.FILE_NAME))
        if isinstance(data, dict) and data.get("format") != manifest.FORMAT:
            raise InputError(f"this release reads only corpus format {manifest.FORMAT}", where, "upgrade opconform")
        return Manifest.model_validate(data)
    except (ValueError, RecursionError):
        raise InputError("not the manifest of a corpus", where, "export the corpus again") from None


def _thaw(corpus: Sealed, frozen: Manifest, entry: CheckEntry, ops: Mapping[str, Op] | None) -> Trial:
    name = f"{entry.id}/{freezing.FILE_NAME}"
    where = Location(corpus.root / name)
    try:
        trial = freezing.thaw(corpus.read(name), corpus.read, where, ops)
        if len(trial.calls) != len(entry.calls):
            raise ValueError("the manifest lists other calls")
    except ValueError as error:
        hint = f"judge it with opconform {frozen.opconform}, which exported it, or export it again"
        raise InputError(f"this release cannot judge {entry.id}: {error}", where, hint) from None
    return trial
