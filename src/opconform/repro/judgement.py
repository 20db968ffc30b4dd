"""The half of a repro script that holds the inputs and the right answers, and calls `comparison` on the results."""

from __future__ import annotations

import ast
import inspect
import json
import re
import textwrap
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

import numpy as np

from opconform.dtypes import Array, float_format, is_exact
from opconform.repro import comparison
from opconform.repro.attempts import Replay
from opconform.repro.literals import Literals
from opconform.results.records import Grade, Kind, Status
from opconform.verdict.consistency import SAME_WITHIN_ROUNDINGS
from opconform.verdict.expected import Expected
from opconform.verdict.overall import AS_A_WHOLE, Yardstick
from opconform.worker.messages import Reply
from opconform.worker.tensor import RAW_BITS

Answers = Sequence[tuple[str, Sequence[Expected]]]  # each with the conventions that lead to it
FAILED = "FAIL: "  # begins the last line of a script that has judged a result, and did not merely raise
FUNCTIONS = {name: it for name, it in vars(comparison).items() if inspect.isfunction(it)}
_OPTIONAL_TERMS = ("decode", "signed", "limits", "largest")  # of `comparison.agrees`
_ONE_LINE = 90  # characters


def judgement(finding: Replay, names: Sequence[str], profile: Grade, timeout: float, literals: Literals) -> list[str]:
    """The definitions that end with `main`. It calls `run`, and returns a complaint or nothing."""
    *earlier, question = finding.trial.questions
    arrays = dict(zip(names, question.fed().values(), strict=True))
    lines = [f"{name} = {literals.python(array)}" for name, array in arrays.items()]
    if finding.verdict.status is Status.TIMEOUT:
        lines.append(f"faulthandler.dump_traceback_later({timeout:g}, exit=True)  # it hangs")
    for other in earlier:
        resized = (f"np.resize({name}, {it.shape})" for name, it in zip(names, other.fed().values(), strict=True))
        lines.append(f"run({', '.join(resized)})  # first at another size")
    call, answers = f"run({', '.join(names)})", _answers(finding, profile)
    identities = question.op.identities if question.op and answers and answers[0][1][-1].identities else None
    if finding.verdict.kind is Kind.MUTATED:
        kept = [name if question.wrongly_changed([at]) else "None" for at, name in enumerate(names)]
        lines.append(f"return changed_inputs([{', '.join(kept)}], run({', '.join(f'{it}.copy()' for it in names)}))")
    elif finding.sample.raises:
        lines += [*_guarded(call, "as it should"), f'return f"{FAILED}invalid inputs were accepted, and gave {{got}}"']
    else:
        raised = [Reply("error")] * len(finding.trial.calls)
        may_raise = not finding.trial.judge(raised, profile=profile, target="").status.failed
        lines += _guarded(call, "as it may, since these inputs have no answer") if may_raise else [f"got = {call}"]
        tests = ["complaint(got, answers)"] if answers else []
        lines += _stated(answers, profile, literals) if answers else []
        if identities and question.op:
            lines += _identities(answers[0][1][-1].identities, profile, literals)
            given = dict(zip(question.fed(), names, strict=True))
            inputs = [given.get(name) or literals.python(it) for name, it in question.sample.flat_inputs().items()]
            attrs = "".join(f", {key}={it!r}" for key, it in question.op.with_defaults(question.sample.attrs).items())
            terms = f"{identities.measured.__name__}(*widened([{', '.join(inputs)}, *got]){attrs})"
            tests.append(f"broken_identity({terms}, identities)")
        if tests := tests + _twins(finding) + _as_a_whole(finding, answers, profile, literals):
            lines.append(f"return {' or '.join(tests)}")
    main = "def main():\n" + textwrap.indent("\n".join(lines), "    ")
    used: list[Callable[..., Any]] = [it for name, it in FUNCTIONS.items() if re.search(rf"\b{name}\b", main)]
    used += [identities.measured] if identities else []
    unused = [name for name in _OPTIONAL_TERMS if f"{name}=" not in main]
    return [*dict.fromkeys(block for function in used for block in copied(function, unused)), main]


def copied(function: Callable[..., Any], unused: Collection[str] = ()) -> list[str]:
    """After the functions that it calls. Without annotations, which name what the script does not import."""
    tree = ast.parse(inspect.getsource(function))
    if function in (comparison.agrees, comparison.complaint):
        _prune(tree, unused)
    used = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.Name):
            used.add(node.id)
    helpers = [function.__globals__.get(name) for name in sorted(used)]
    blocks = [block for helper in helpers if inspect.isfunction(helper) for block in copied(helper, unused)]
    return [*dict.fromkeys(blocks), ast.unparse(tree)]


def _prune(tree: ast.AST, unused: Collection[str]) -> None:
    """Take out optional terms: each is a parameter with a default, and has statements of its own."""

    def is_needed(node: ast.AST) -> bool:
        told = node.test if isinstance(node, ast.If) else node if isinstance(node, ast.Assign) else ast.Pass()
        return set(re.findall(r"\w+", ast.unparse(told))).isdisjoint(unused)

    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.With | ast.For):
            node.body = list(filter(is_needed, node.body))
        elif isinstance(node, ast.arguments):
            optional = zip(node.args[len(node.args) - len(node.defaults) :], node.defaults, strict=True)
            node.defaults = [default for it, default in optional if it.arg not in unused]
            node.args = [it for it in node.args if it.arg not in unused]


def terms_of(expected: Expected, profile: Grade) -> dict[str, Any]:
    """The arguments of `comparison.agrees`, less those that cannot matter here."""
    dtype = expected.dtype
    terms: dict[str, Any] = {"dtypes": [dtype], "value": expected.value, "allowance": _allowance(expected, profile)}
    if dtype in RAW_BITS:
        terms |= {"dtypes": [dtype, RAW_BITS[dtype]], "decode": FUNCTIONS[f"from_{dtype}"]}
    if expected.signed_zeros is not None and expected.signed_zeros.any():
        terms["signed"] = expected.signed_zeros
    if expected.limits and profile is not Grade.RELAXED and _nears_limits(expected, profile):
        terms["limits"] = np.array(expected.limits, float)
    if _may_overflow(expected, profile):
        terms["largest"] = float_format(dtype).largest
    return terms


def _answers(finding: Replay, profile: Grade) -> Answers:
    """The distinct right answers. There are none where the whole result is open."""
    distinct = {}
    for candidate in reversed(finding.trial.candidates):
        if (answer := candidate.outputs[-1]) is None:
            return []
        key = tuple((it.dtype, it.value.tobytes(), _allowance(it, profile).tobytes()) for it in answer)
        distinct[key] = ", ".join(f"{topic}: {choice}" for topic, choice in candidate.conventions.items()), answer
    return list(distinct.values())[::-1]


def _allowance(expected: Expected, profile: Grade) -> Array:
    """Infinite where any result will do. Rounded up to three digits, which is easier to read."""
    allowance = np.nan_to_num(np.broadcast_to(expected.allowance(profile), expected.value.shape), posinf=1e308)
    distinct, where = np.unique(allowance, return_inverse=True)
    short = np.array([_rounded_up(value) for value in distinct.tolist()])
    return np.where(expected.open, np.inf, short[where].reshape(allowance.shape))


def _rounded_up(value: float) -> float:
    return next(short for digits in range(3, 18) if value <= (short := float(f"{value:.{digits}g}")) <= value * 1.001)


def _guarded(call: str, remark: str) -> list[str]:
    return [
        "try:",
        f"    got = {call}",
        "except Exception as error:",
        f'    return print("it raised, {remark}:", error)',
    ]


def _stated(answers: Answers, profile: Grade, literals: Literals) -> Iterator[str]:
    def spelt(term: Any) -> str:
        if isinstance(term, np.ndarray | np.generic):
            return literals.python(np.asarray(term))
        return term.__name__ if callable(term) else json.dumps(term)

    several = len(answers) > 1
    yield "answers = [" + ("  # any one of them is right" if several else "")
    for conventions, answer in answers:
        yield "    {" + (f"  # {conventions}" if several else "")
        for expected in answer:
            parts = [f"{key}={spelt(term)}" for key, term in terms_of(expected, profile).items()]
            if len(arguments := ", ".join(parts)) > _ONE_LINE:
                arguments = textwrap.indent("".join(f"\n{part}," for part in parts), " " * 12) + "\n" + " " * 8
            yield f"        {json.dumps(expected.name)}: dict({arguments}),"
        yield "    },"
    yield "]"


def _identities(due: Sequence[Expected], profile: Grade, literals: Literals) -> Iterator[str]:
    yield "identities = {  # what these terms must come to, and the allowance"
    for term in due:
        arrays = (f"        {literals.python(array)}," for array in (term.value, _allowance(term, profile)))
        yield from (f'    "{term.name}": (', *arrays, "    ),")
    yield "}"


def _may_overflow(expected: Expected, profile: Grade) -> bool:
    if expected.value.dtype.kind != "f" or is_exact(expected.dtype):
        return False
    near = np.abs(expected.value) >= float_format(expected.dtype).largest - expected.allowance(profile)
    return bool((near & np.isfinite(expected.value) & ~expected.open & (expected.allowance(profile) > 0)).any())


def _nears_limits(expected: Expected, profile: Grade) -> bool:
    low, high = expected.limits or (-np.inf, np.inf)
    allowance = expected.allowance(profile)
    with np.errstate(all="ignore"):
        return bool(((expected.value - allowance < low) | (expected.value + allowance > high)).any())


def _as_a_whole(finding: Replay, answers: Answers, profile: Grade, literals: Literals) -> list[str]:
    """The script's test for a 16-bit result that failed as a whole: it must be too far from every right answer."""
    if not finding.verdict.message.startswith(AS_A_WHOLE):
        return []
    tests = []
    for _, answer in answers:
        at, expected = next((at, it) for at, it in enumerate(answer) if it.name == finding.verdict.worst[0].output)
        yardstick = Yardstick(expected)
        allowance = np.where(yardstick.counted, _allowance(expected, Grade.CONFORMANT), np.inf)
        result = f"from_{expected.dtype}(got[{at}])" if expected.dtype in RAW_BITS else f"got[{at}]"
        limits = (f"{limit:.4g}" for limit in yardstick.limits(profile))
        tests.append(
            f"off_as_a_whole({', '.join([result, *map(literals.python, (expected.value, allowance)), *limits])})"
        )
    return [" and ".join(tests)]


def _twins(finding: Replay) -> list[str]:
    """The script's test for two elements that had the same inputs and got different results.

    Where an op allows several answers, each alone passes, so only comparing the two shows the defect.
    """
    verdict = finding.verdict
    if verdict.kind is not Kind.INCONSISTENT or not verdict.message.startswith("equal inputs"):
        return []
    slots = finding.trial.questions[-1].results()
    at, dtype = next((at, slot.dtype) for at, slot in enumerate(slots) if slot.name == verdict.worst[0].output)
    result = f"from_{dtype}(got[{at}])" if dtype in RAW_BITS else f"got[{at}]"
    terms = [f"{result}[{element.index}]" for element in verdict.worst]
    if not is_exact(dtype):
        form = float_format(dtype)
        terms += [repr(SAME_WITHIN_ROUNDINGS * form.unit_roundoff), repr(form.smallest_normal)]
    return [f"unequal_twins({', '.join(terms)})"]
