"""The part of a repro script that judges results by their identities, as `verdict.identities` does."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable, Sequence

from opconform.dtypes import Array
from opconform.reference.op import Definition
from opconform.repro.literals import Literals
from opconform.verdict.expected import Expected
from opconform.verdict.question import Question

_COMPARISON = """\
wide = [array.astype(np.result_type(array, np.float64)) for array in [{inputs}, *got]]
terms = {function}(*wide{attrs})
for name, (value, allowance) in identities.items():
    close = (abs(terms[name] - value) <= allowance) | (np.isnan(terms[name]) & np.isnan(value))
    if not np.all(close | np.isinf(allowance)):
        print(name, "expected", repr(value))
        print(name, "got     ", repr(terms[name]))
        return f"{failed}{{name}} is not what it should be\""""


def identity_judgement(
    question: Question,
    names: Sequence[str],
    due: Sequence[Expected],
    allowance: Callable[[Expected], Array],
    literals: Literals,
    failed: str,
) -> tuple[list[str], list[str]]:
    """The functions that it needs, and the lines of `main` that follow once the results have the right form."""
    op = question.op
    if not due or op is None or op.identities is None:
        return [], []
    lines = ["identities = {  # what these terms must come to, and the allowance"]
    for term in due:
        arrays = (f"        {literals.python(array)}," for array in (term.value, allowance(term)))
        lines += [f'    "{term.name}": (', *arrays, "    ),"]
    attrs = "".join(f", {name}={value!r}" for name, value in op.with_defaults(question.sample.attrs).items())
    measured = op.identities.measured
    comparison = _COMPARISON.format(inputs=", ".join(names), function=measured.__name__, attrs=attrs, failed=failed)
    return _copied(measured), [*lines, "}", comparison]


def _copied(function: Definition) -> list[str]:
    """After the functions that it calls. Without annotations, which name what the script does not import."""
    tree = ast.parse(inspect.getsource(function))
    used = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.Name):
            used.add(node.id)
    helpers = [function.__globals__.get(name) for name in sorted(used)]
    blocks = [block for helper in helpers if inspect.isfunction(helper) for block in _copied(helper)]
    return [*dict.fromkeys(blocks), ast.unparse(tree)]
