"""The shell commands that take a reader from a failure to its cause."""

from __future__ import annotations

import glob
import itertools
import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from opconform.results.records import BackendInfo, Grade, Header, Invocation, Record


def command(invocation: Invocation, verb: str, words: Sequence[str], out: str, last: Sequence[str] = ()) -> str:
    """A command to paste. It writes to reports/out/`out`, or beside it if that would overwrite this run's results."""
    taken = Path(os.path.normpath(Path(invocation.folder, invocation.out)))
    names = (f"reports/out/{out}" + (f"-{number}" if number > 1 else "") for number in itertools.count(1))
    free = next(name for name in names if Path(invocation.folder, name) != taken)
    return shlex.join([*invocation.program, verb, *words, "--out", free, *last])


def rerun_command(record: Record, header: Header) -> str:
    chosen = "-k", glob.escape(record.id)
    if judged := header.extra.get("judged"):
        words = [str(judged.get("corpus")), str(judged.get("outputs")), "--target", record.target]
        words += ["--config", str(config)] if (config := header.extra.get("config")) else []
        return command(header.invocation, "judge", [*words, *_profile_flags(header)], "rerun", chosen)
    if model := header.extra.get("model"):
        return _model_command(model, record, header, "rerun")
    words = [*_paths(header), *_target_flags(record, header, always_device=False)]
    if header.selection.tier == "full":
        words += ["--tier", "full"]
    if against := header.selection.against:
        other = _backend(against.partition("/")[0], header)
        if other.name != record.backend and other.argument not in ("", other.name):
            words += ["-b", other.argument]
        words += ["--against", against]
    return command(header.invocation, "run", [*words, *_profile_flags(header)], "rerun", chosen)


def repro_command(record: Record, header: Header) -> str:
    """Empty for outputs that were brought back as files: there is no backend to ask again."""
    if "judged" in header.extra:
        return ""
    flags = _target_flags(record, header, always_device=True)
    return command(header.invocation, "repro", [record.id, *flags, *_profile_flags(header), *_paths(header)], "repro")


def replay_command(record: Record, header: Header, excerpt: str) -> str:
    """For the nodes that `opconform model` has cut out of an ONNX file."""
    stem = "/".join([*_paths(header)[:1], excerpt])
    return _model_command([f"{stem}.onnx", "--inputs", f"{stem}.npz"], record, header, "replay")


def _model_command(words: Sequence[str], record: Record, header: Header, out: str) -> str:
    flags = [*_target_flags(record, header, always_device=False), *_profile_flags(header)]
    return command(header.invocation, "model", [*map(str, words), *flags], out)


def _target_flags(record: Record, header: Header, *, always_device: bool) -> list[str]:
    backend = _backend(record.backend, header)
    flags = ["-b", backend.argument or backend.name, "--mode", record.mode]
    if config := header.extra.get("config"):
        flags += ["--config", str(config)]
    only_cpu = all(target.endswith("/cpu") for target in (record.target, *backend.targets))
    return flags if only_cpu and not always_device else [*flags, "--device", record.device]


def _backend(name: str, header: Header) -> BackendInfo:
    return next((info for info in header.backends if info.name == name), BackendInfo(name=name))


def _profile_flags(header: Header) -> list[str]:
    return [] if header.profile is Grade.CONFORMANT else ["--profile", header.profile.value]


def _paths(header: Header) -> list[str]:
    return [f"./{path}" if path.startswith("-") else path for path in header.selection.paths]
