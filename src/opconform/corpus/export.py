"""Write checks as a frozen corpus."""

from __future__ import annotations

import io
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from opconform import __version__
from opconform.corpus import freezing, manifest, tensor_proto
from opconform.corpus.manifest import CallEntry, CheckEntry, Manifest, TensorEntry
from opconform.corpus.models import ModelMaker, NoModel
from opconform.corpus.outputs import EXPECTED_MARK
from opconform.corpus.seal import SealingWriter
from opconform.dtypes import narrow
from opconform.errors import InputError, Location
from opconform.reference.graphs.composite import is_graph
from opconform.reference.op import catalogue
from opconform.results.records import Grade, Selection
from opconform.suite.check import Check
from opconform.suite.load import corpus_hash
from opconform.verdict.expected import Expected
from opconform.verdict.trial import Trial
from opconform.worker.messages import Call
from opconform.worker.tensor import Tensor


def export(
    checks: Sequence[Check], selection: Selection, out: Path, profile: Grade, maker: ModelMaker | None = None
) -> tuple[Manifest, str]:
    """The manifest and the corpus's digest. Random checks are left out, and so are those that the maker of models
    cannot express in ONNX.
    """
    entries, left_out = [], {}
    with _fresh_folder(out):
        writer = SealingWriter(out)
        for check in checks:
            try:
                entries.append(_write_check(writer, check, profile, maker))
            except NoModel as reason:
                left_out[check.id] = str(reason)
        written = Manifest(
            opconform=__version__,
            corpus=corpus_hash(selection.paths),
            selection=selection,
            profile=profile.value,
            opset=maker.opset if maker else None,
            checks=tuple(entries),
            left_out=left_out,
        )
        writer.write(manifest.FILE_NAME, written.model_dump_json(indent=1).encode() + b"\n")
        return written, writer.seal()


@contextmanager
def _fresh_folder(out: Path) -> Iterator[None]:
    """An export that fails leaves the folder as empty as it found it."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        if any(out.iterdir()):
            raise InputError("the folder is not empty", Location(out), "name a new one; nothing is overwritten")
        try:
            yield
        except BaseException:
            for entry in out.iterdir():
                shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
            raise
    except OSError as error:
        raise InputError(f"cannot write the corpus: {error.strerror}", Location(error.filename or out)) from None


def _write_check(writer: SealingWriter, check: Check, profile: Grade, maker: ModelMaker | None) -> CheckEntry:
    samples = check.build()
    trial = Trial(replace(check, build=lambda: samples))
    if trial.experiment:
        raise NoModel("it draws random numbers, which only `run` judges")
    programs: dict[object, list[int]] = {}  # the positions of the calls that differ only in values
    for position, call in enumerate(trial.calls):
        programs.setdefault(call.signature(), []).append(position)
    models = maker.make([trial.calls[positions[0]] for positions in programs.values()]) if maker else []

    calls: dict[int, CallEntry] = {}
    published: dict[str, Tensor] = {}
    for number, positions in enumerate(programs.values()):
        program = f"{check.id}/program_{number}"
        model = f"{program}/model.onnx" if models else None
        if model:
            writer.write(model, models[number])
        for data_set, position in enumerate(positions):
            folder = f"{program}/test_data_set_{data_set}"
            call, answer = trial.calls[position], trial.candidates[0].outputs[position] or ()
            calls[position] = _describe(trial, position, folder, model)
            published |= _write_arrays(writer, folder, call, answer, profile)
            if model:
                _write_protos(writer, folder, call, answer)
    writer.write(f"{check.id}/{freezing.FILE_NAME}", freezing.freeze(trial, samples, published))
    # A program that knows only single ops must not take this for the op of the same name.
    op = "graph" if calls[0].graph and (check.op in catalogue() or not is_graph(check.definition)) else check.op
    op = "jvp" if calls[0].forward_mode else op  # nor a JVP for a VJP
    return CheckEntry(id=check.id, op=op, dtype=check.dtype, calls=tuple(calls[at] for at in sorted(calls)))


def _describe(trial: Trial, position: int, folder: str, model: str | None) -> CallEntry:
    question, call = trial.questions[position], trial.calls[position]
    return CallEntry(
        folder=folder,
        model=model,
        inputs=tuple(
            TensorEntry(name=name, dtype=tensor.dtype, shape=tensor.shape)
            for name, tensor in zip(question.fed(), call.tensors, strict=True)
        ),
        outputs=tuple(TensorEntry(name=slot.name, dtype=slot.dtype, shape=slot.shape) for slot in question.results()),
        raises=question.sample.raises,
        attrs=dict(call.attrs),
        arguments=call.arguments,
        order=call.order,
        wrt=call.wrt,
        of=call.of,
        graph=call.as_graph() if call.graph or call.shapes or call.forward_mode else None,
        constants=tuple(
            TensorEntry(name=param.name, dtype=tensor.dtype, shape=tensor.shape)
            for param, tensor in zip(
                [it for it in call.as_graph().params if not it.is_fed], call.constants, strict=True
            )
        ),
        shapes=call.shapes,
        forward_mode=call.forward_mode,
    )


def _write_arrays(
    writer: SealingWriter, folder: str, call: Call, answer: Sequence[Expected], profile: Grade
) -> dict[str, Tensor]:
    tensors = {f"{folder}/input_{position}.npy": tensor for position, tensor in enumerate(call.tensors)}
    tensors |= {f"{folder}/constant_{position}.npy": tensor for position, tensor in enumerate(call.constants)}
    for position, expected in enumerate(answer):
        allowance = np.where(np.isfinite(expected.value), expected.allowance(profile), 0.0)
        tensors[f"{folder}/expected_{position}.npy"] = Tensor.of(expected.value)
        tensors[f"{folder}/allowance_{position}.npy"] = Tensor.of(np.where(expected.open, np.inf, allowance))
    for name, tensor in tensors.items():
        buffer = io.BytesIO()
        np.save(buffer, tensor.data.astype(tensor.data.dtype.newbyteorder("<"), order="C"))
        writer.write(name, buffer.getvalue())
    return tensors


def _write_protos(writer: SealingWriter, folder: str, call: Call, answer: Sequence[Expected]) -> None:
    for position, tensor in enumerate(call.tensors):
        writer.write(f"{folder}/input_{position}.pb", tensor_proto.encode(tensor, name=f"input_{position}"))
    for position, expected in enumerate(answer):
        rounded = Tensor.of(narrow(expected.value, expected.dtype))
        writer.write(f"{folder}/output_{position}.pb", tensor_proto.encode(rounded, doc=EXPECTED_MARK))
