"""Write a results file as a run goes, go on with one, and read one back."""

from __future__ import annotations

import codecs
import contextlib
import gc
from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from opconform.errors import InputError, Location
from opconform.results.atomic import replace_file
from opconform.results.lines import BadLine, EndLine, Line, NotJson, RunLine, decode, encode
from opconform.results.records import Footer, Header, Incident, Record, Results, Run

FILE_NAME = "results.jsonl"
UNVERIFIED_NAME = "unverified.jsonl"  # for a run that verified nothing, so that it replaces no results
CUT_OFF = Footer(complete=False, interruption="its results file was cut off")


class ResultsWriter:
    """Each line reaches the operating system before `append` returns, so that a killed run loses nothing."""

    def __init__(self, path: Path, header: Header, earlier: tuple[Record, ...] = ()) -> None:
        self.path, self._header, self._place = path, header, path
        lines: tuple[Line, ...] = (RunLine(**_values(header, Header)), *earlier)
        replace_file(path, map(encode, lines))
        self._file = path.open("ab", buffering=0)

    @classmethod
    def begin(cls, out: Path, header: Header) -> ResultsWriter:
        """The folder's results stay until this run has verified something."""
        writer = cls(_first_place(out), header)
        writer._place = out / FILE_NAME
        return writer

    @classmethod
    def resume(
        cls, path: Path, header: Header, assess: Callable[[Record, Header], Record] | None = None
    ) -> tuple[ResultsWriter, tuple[Record, ...]]:
        """Go on from the last whole record. `assess` judges the earlier ones, incidents too, by today's baselines."""
        records: tuple[Record, ...] = ()
        if path.is_file() and (earlier := _read(path)):
            _refuse_another_run(earlier, header, path)
            records = tuple(assess(it, header) if assess else it for it in (*earlier.records, *earlier.incidents))
        path.with_name(UNVERIFIED_NAME).unlink(missing_ok=True)
        return cls(path, header, records), records

    def append(self, record: Record) -> None:
        self._write(record)
        if self.path != self._place and _verifies(record):
            self._take_the_place()

    def _take_the_place(self) -> None:
        """Go on in `results.jsonl`, by copying: a rename would replace a link, or fail across file systems."""
        replace_file(self._place, [self.path.read_bytes()])
        self._file.close()
        self._file = self._place.open("ab", buffering=0)
        self.path.unlink()
        self.path = self._place

    def close(self, footer: Footer) -> None:
        if self.path != self._place and _is_whole_shard(self._header, footer):
            self._take_the_place()
        with self._file:
            self._write(EndLine(**_values(footer, Footer)))

    def _write(self, line: Line) -> None:
        """On a full disk, take back the part that was written: a later line would turn it into damage."""
        rest, start = encode(line), self._file.seek(0, 2)
        try:
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError:
            with contextlib.suppress(OSError):
                self._file.truncate(start)
            raise


def _first_place(out: Path) -> Path:
    (out / UNVERIFIED_NAME).unlink(missing_ok=True)
    return out / (UNVERIFIED_NAME if (out / FILE_NAME).is_file() else FILE_NAME)


def _verifies(record: Record) -> bool:
    return not isinstance(record, Incident) and (record.status.executed or record.fails_gate)


def _is_whole_shard(header: Header, footer: Footer | None) -> bool:
    """Merging needs its file, even if none of its checks could run."""
    return bool(header.selection.shard and footer and footer.complete and not footer.missing)


def save_results(out: Path, results: Results) -> None:
    """Write whole results into a folder. If they verify nothing, those that are there stay."""
    first = _first_place(out)
    counts = any(map(_verifies, results.records)) or all(_is_whole_shard(it.header, it.footer) for it in results.runs)
    write_results(out / FILE_NAME if counts else first, results)


def _refuse_another_run(earlier: Results, header: Header, path: Path) -> None:
    def identity(run: Header) -> dict[str, object]:
        return {
            "corpus": run.corpus,
            "profile": run.profile.value,
            "release of opconform": run.opconform,
            "tier": run.selection.tier,
            "selection": run.selection.flags(),
            "shard": run.selection.shard,
            "target to judge against": run.selection.against,
            "backend version": sorted(f"{backend.name} {backend.version}" for backend in run.backends),
            "declared arithmetic": {backend.name: backend.declared for backend in run.backends},
            "set of targets": sorted(target for backend in run.backends for target in backend.targets),
            "arithmetic": {target: str(it) for target, it in run.arithmetic.items()},
        }

    hint = "leave out --resume to start again, or name another --out"
    if len(earlier.runs) > 1:
        raise InputError("merged results cannot be resumed", Location(path, 1), hint)
    then, now = identity(earlier.runs[0].header), identity(header)
    for name in then:
        if then[name] != now[name]:
            cause = f"cannot resume a run with another {name}: it had {then[name]}, and this one has {now[name]}"
            raise InputError(cause, Location(path, 1), hint)


def is_finished(path: Path) -> bool:
    """Whether the file is of a run that came to its end with no check left to do."""
    results = _read(path) if path.is_file() else None
    return bool(results and results.runs[0].footer and len(results.records) >= results.runs[0].header.planned)


def read_results(path: Path) -> Results:
    """Read a results file, or the one in a folder. A file that was cut off reads as a run with no footer."""
    file = path / FILE_NAME if path.is_dir() else path
    results = _read(file)
    if results is None:
        raise InputError("not a results file: it has no whole 'run' line", Location(file, 1))
    return results


def _read(path: Path) -> Results | None:
    start: RunLine | None = None
    end: EndLine | None = None
    records: list[Record] = []
    incidents: list[Incident] = []
    with _no_garbage_collection():
        for number, line in _lines(path):
            if problem := _out_of_place(line, start, end):
                raise InputError(problem, Location(path, number))
            if isinstance(line, Incident):
                incidents.append(line)
            elif isinstance(line, Record):
                records.append(line)
            elif isinstance(line, RunLine):
                start = line
            else:
                end = line
    return replace(_assemble(start, tuple(records), end), incidents=tuple(incidents)) if start else None


@contextlib.contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Records hold no cycles, and looking for some doubles the time that a large file takes."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _lines(path: Path) -> Iterator[tuple[int, Line]]:
    try:
        with path.open("rb") as file:
            for number, text in enumerate(file, 1):
                try:
                    line = None if text.isspace() else decode(text.removeprefix(codecs.BOM_UTF8))
                except BadLine as error:
                    if isinstance(error, NotJson) and not text.endswith(b"\n"):
                        return
                    raise InputError(str(error), Location(path, number)) from None
                if line:
                    yield number, line
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", Location(path)) from error


def _out_of_place(line: Line, start: RunLine | None, end: EndLine | None) -> str | None:
    if isinstance(line, RunLine):
        return "a second run begins here; merge files with `opconform report`" if start else None
    if start is None:
        return "not a results file: it must begin with a 'run' line"
    if end:
        return "the file goes on after its 'end' line"
    if isinstance(line, Record) and not 0 <= line.run < max(len(start.merged), 1):
        return f"run: the file has no run {line.run}"
    if isinstance(line, EndLine) and len(line.merged) != len(start.merged):
        return "merged: the 'run' and 'end' lines list different numbers of runs"
    return None


def _assemble(start: RunLine, records: tuple[Record, ...], end: EndLine | None) -> Results:
    headers = start.merged or (Header(**_values(start, Header)),)
    if end is None:
        return Results(tuple(Run(header, None) for header in headers), records)
    footers = end.merged or (Footer(**_values(end, Footer)),)
    if len(records) < start.planned:
        lost = f"its results file holds {len(records)} of {start.planned} records"
        footers = tuple(replace(it, complete=False, interruption=lost) if it.complete else it for it in footers)
    return Results(tuple(map(Run, headers, footers)), records, end.missing_shards)


def write_results(path: Path, results: Results) -> None:
    """Write whole results at once. However many runs they hold, there is one `run` line and one `end` line."""
    headers = tuple(run.header for run in results.runs)
    footers = tuple(run.footer or CUT_OFF for run in results.runs)
    start = RunLine(**_values(headers[0], Header))
    end = EndLine(**_values(footers[0], Footer), missing_shards=results.missing_shards)
    if len(headers) > 1:
        start = replace(
            start,
            selection=replace(start.selection, shard=None),
            backends=tuple({info.name: info for header in headers for info in header.backends}.values()),
            baselines=tuple(dict.fromkeys(name for header in headers for name in header.baselines)),
            causes={name: cause for header in headers for name, cause in header.causes.items()},
            planned=len(results.records),
            merged=headers,
        )
        end = replace(
            end,
            complete=all(footer.complete for footer in footers) and not results.missing_shards,
            interruption="; ".join(dict.fromkeys(footer.interruption for footer in footers if footer.interruption)),
            missing=tuple(dict.fromkeys(name for footer in footers for name in footer.missing)),
            notices=tuple(dict.fromkeys(notice for footer in footers for notice in footer.notices)),
            seconds=sum(footer.seconds for footer in footers),
            merged=footers,
        )
    lines: tuple[Line, ...] = (start, *results.records, *results.incidents, end)
    replace_file(path / FILE_NAME if path.is_dir() else path, map(encode, lines))


def _values(source: Header | Footer, shape: type[Header | Footer]) -> dict[str, Any]:
    return {field.name: getattr(source, field.name) for field in fields(shape)}
