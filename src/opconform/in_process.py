"""`opconform.check`: run checks on a bare function, in the caller's own process."""

from __future__ import annotations

import importlib.util
import io
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import redirect_stderr
from dataclasses import replace
from importlib.machinery import ModuleSpec
from os import PathLike
from typing import Any

from rich.console import Console

from opconform import __version__, shipped
from opconform.arithmetic import Arithmetic, BadArithmetic
from opconform.errors import InputError, suggest
from opconform.extensions import configured_catalogue, with_ops
from opconform.filtering import Filter
from opconform.gate.assess import Gate
from opconform.reference.graphs.composite import is_graph
from opconform.reference.op import Op
from opconform.render.terminal import print_summary
from opconform.results.records import BackendInfo, Footer, Grade, Header, Record, Results, Run, Status, Verdict
from opconform.runner.attempt import Place
from opconform.runner.scheduling.signatures import require_fit
from opconform.runner.supervision.withholding import withheld_reply
from opconform.suite.check import Check, CheckKind, Tier
from opconform.suite.load import case_files, default_checks, is_shipped, load_checks
from opconform.suite.spellings import read_dtype, read_each, read_kind
from opconform.verdict.explaining import Explainer
from opconform.verdict.signs.reading import read_signs
from opconform.verdict.trial import Trial
from opconform.worker import Adapter, Binding, Target
from opconform.worker.binding import signature_of
from opconform.worker.execute import execute
from opconform.worker.loading import load_adapter
from opconform.worker.messages import Reply

BACKENDS = ("numpy", "torch", "jax", "tensorflow")
Names = str | Sequence[str]
CasePaths = str | PathLike[str] | Sequence[str | PathLike[str]]


def check(
    function: Binding,
    *,
    like: str | Op | None = None,
    cases: CasePaths | None = None,
    dtypes: Sequence[Any] | str | None = None,
    checks: Names | None = None,
    exclude: Names = (),
    backend: str = "numpy",
    device: str = "cpu",
    mode: str = "eager",
    tier: str = "standard",
    profile: str = "conformant",
    baseline: str | PathLike[str] | None = None,
    arithmetic: Mapping[str, Any] | None = None,
) -> Results:
    """Check a function as the binding of an op. Raises AssertionError if a check fails, or if none ran.

    `like` names the op, whose shipped cases are run; `cases` names case files in their place. The function takes and
    returns the tensors of `backend`. Without `checks`, its gradient is checked if it has one. `arithmetic` is the
    configuration's table of that name, such as `{"products": {"float32": "tf32"}}`.
    """
    __tracebackhide__ = True
    if not callable(function) or not isinstance(like, str | Op | None):
        cause = "the function comes first, and `like` is an op or its name"
        raise InputError(cause, hint='write check(my_softmax, like="softmax")')
    declared = _arithmetic(arithmetic)
    name, selected, written = _load(like, cases, Tier(_choice("tier", tier, [it.value for it in Tier])))
    kinds = _read(read_kind, checks)
    wanted = Filter(dtypes=_read(read_dtype, dtypes), checks=kinds, exclude=tuple(_listed(exclude)))
    usual = (CheckKind.FORWARD, CheckKind.GRAD)
    selected = [it for it in selected if wanted.admits(it.id) and (kinds or it.kind in usual or it.id in written)]
    require_fit(selected, {name: signature_of(function)}, shipped=True)
    adapter = _adapter(_choice("backend", backend, BACKENDS))
    gate = Gate.load([str(baseline)] if baseline else [])
    with adapter.as_guest():
        adapter.ops = {**adapter.ops, name: function}
        place = Place(backend, _target(adapter, mode, device))
        header = Header(
            opconform=__version__,
            profile=Grade(_choice("profile", profile, [it.value for it in Grade])),
            backends=(
                BackendInfo(
                    name=backend,
                    version=adapter.version(),
                    targets=(str(place),),
                    arithmetic=declared.by_target(str(place)),
                    required=True,
                ),
            ),
            causes=dict(gate.causes),
            planned=len(selected),
            extra={"in_process": True},
        )
        records = _run(selected, adapter, place, header, demanded={it.id for it in selected} if kinds else written)
    assessed = tuple(gate.assess(record, header) for record in records)
    results = Results((Run(header, Footer()),), assessed)
    if any(record.fails_gate for record in assessed) or not any(record.judged for record in assessed):
        raise AssertionError(_text(results))
    return results


def _load(like: str | Op | None, cases: CasePaths | None, tier: Tier) -> tuple[str, list[Check], set[str]]:
    """The op's name, the checks that call it, and the ids of those that the user has written out."""
    ops = with_ops(configured_catalogue(), [like] if isinstance(like, Op) else [])
    name = like.name if isinstance(like, Op) else like
    if cases is None:
        if name is None:
            raise InputError("say what the function is", hint='pass like="softmax", or cases="my_op.yaml"')
        return name, default_checks(ops[_choice("op", name, ops)], tier), set()
    paths = case_files(_listed(cases))
    found = load_checks(paths, tier=tier, ops=ops)
    names = {it.op for it in found if not is_graph(it.definition)}
    if not found:
        raise InputError(f"the cases have no check on the {tier.value} tier", hint="choose a higher `tier`")
    if name is None and not names:
        hint = "write `reference:` in place of `graph:` if the function is the whole of it"
        raise InputError("a graph runs its steps, and not the function", found[0].source, hint)
    if name is None and len(names) > 1:
        raise InputError(f"the cases are of {len(names)} ops", hint="say with `like` which the function is")
    if name and name not in (called := {binding for it in found for binding in it.bindings}):
        raise InputError(f"the cases do not call '{name}'", hint=suggest(name, sorted(called)))
    name = name or names.pop()
    own = [path for path in paths if not is_shipped(path)]
    written = {it.id for it in load_checks(own, tier=tier, ops=ops, probes=False)} if own else set()
    return name, [it for it in found if name in it.bindings], written


def _run(checks: Sequence[Check], adapter: Adapter, place: Place, header: Header, demanded: set[str]) -> list[Record]:
    records, differentiates = {}, False
    arithmetic, profile = header.arithmetic[str(place)], header.profile
    explainer = Explainer(arithmetic, profile)
    for one in checks:
        trial = Trial(one).under(arithmetic)
        calls = trial.calls_for(str(place))
        if withheld := next(filter(None, (withheld_reply(arithmetic, call) for call in calls)), None):
            records[one] = place.record(one, Verdict(status=Status.UNSUPPORTED, message=withheld.message))
            continue
        may_raise = any(not question.outputs for question in trial.questions)  # whose tracebacks would only alarm
        with redirect_stderr(io.StringIO() if may_raise else sys.stderr):
            answers = dict(execute(adapter, calls, place.target))
        replies = [answers[position] for position in range(len(calls))]
        differentiates |= one.kind.order > 0 and any(map(_is_not_zero, replies))
        verdict = trial.judge(replies, profile=profile, target=str(place))
        verdict = replace(verdict, signs=read_signs(trial, replies, verdict, profile))
        records[one] = place.record(one, replace(verdict, passes_under=explainer.explain(trial, replies, verdict)))
    # A kernel outside the framework's autodiff raises there, or gets zeros.
    lacking = Verdict(status=Status.UNSUPPORTED, message="the function has no derivative")
    return [
        place.record(one, lacking) if one.kind.order and not (differentiates or one.id in demanded) else record
        for one, record in records.items()
    ]


def _arithmetic(table: Mapping[str, Any] | None) -> Arithmetic:
    try:
        return Arithmetic.read({} if table is None else table)
    except BadArithmetic as error:
        raise InputError(error.cause, hint=error.hint) from None


def _is_not_zero(reply: Reply) -> bool:
    return any(tensor.numpy().any() for tensor in reply.outputs)


def _adapter(backend: str) -> Adapter:
    if "opconform.adapters" not in sys.modules:  # in a clone they lie beside the package
        spec = ModuleSpec("opconform.adapters", None, is_package=True)
        spec.submodule_search_locations = [str(shipped.ADAPTERS)]
        sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    return load_adapter(f"opconform.adapters.{backend}")


def _target(adapter: Adapter, mode: str, device: Any) -> Target:
    """`cuda` stands for the first device of that kind."""
    present = next((it for it in adapter.devices() if it.partition(":")[0] == str(device)), str(device))
    target = Target(_choice("mode", mode, adapter.modes), present)
    if reason := adapter.why_unavailable(target):
        raise AssertionError(f"no check ran: {reason}")
    return target


def _text(results: Results) -> str:
    console = Console(file=(text := io.StringIO()), color_system=None, force_terminal=False)
    print_summary(results, console)
    if not any(record.judged or record.fails_gate for record in results.records):
        reasons = dict.fromkeys(record.message for record in results.records if not record.status.executed)
        return "\n  ".join(["no check ran", *list(reasons)[:5]] if reasons else ["no check ran: none is selected"])
    return text.getvalue()


def _listed(given: Any) -> list[Any]:
    return list(given) if isinstance(given, list | tuple | set) else [given]


def _read(read: Callable[[str], str], given: Any) -> tuple[str, ...]:
    """Names, or a framework's own dtypes."""
    names = [str(getattr(it, "name", None) or getattr(it, "__name__", it)) for it in _listed(given or ())]
    try:
        return read_each(read, names)
    except ValueError as error:
        raise InputError(error.args[0], hint=error.args[1]) from None


def _choice(what: str, given: str, choices: Iterable[str]) -> str:
    if given not in choices:
        raise InputError(f"unknown {what} '{given}'", hint=suggest(str(given), choices))
    return given
