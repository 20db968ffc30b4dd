"""Write a repro script, and run it to see that it shows the failure."""

from __future__ import annotations

import contextlib
import keyword
import re
import sys
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Any

from opconform.repro.attempts import Replay
from opconform.repro.judgement import FAILED, FUNCTIONS
from opconform.results.records import Kind, Status
from opconform.runner.attempt import Place
from opconform.runner.configuration.backends import Backend
from opconform.runner.configuration.environment import Secrets, worker_environment
from opconform.runner.configuration.options import Limits
from opconform.runner.supervision.client import Client, NotStarted, WorkerFault
from opconform.runner.supervision.machine import total_memory
from opconform.runner.supervision.process import Died, Process

# Names that the script has its own use for.
_TAKEN = {"np", "run", "got", "answers", "inputs", "result", "results", "at", "name", "error", "before", "after"}
_TAKEN |= {"adapter", "target", "gradient", "forward", "options", "session", "request", "core", "one", "other"}
_TAKEN |= {"tuple", "list", "dict", "map", "all", "any", "len", "zip", "print", "repr", "identities", *FUNCTIONS}
# Its output goes to the log, while descriptor 3 holds the pipe open for as long as it lives.
_LAUNCH = 'ulimit -c 0; exec "$0" "$1" 3>&1 >&2'
_ON_DEMAND = {"Path(__file__)": "from pathlib import Path", "faulthandler.": "import faulthandler"}


class NoScript(Exception):
    """The reason why this failure gets none."""


@dataclass(frozen=True)
class Ending:
    how: str  # such as `the worker exited with code 1`
    output: str

    def shows(self, finding: Replay) -> bool:
        verdict = finding.verdict
        if verdict.status is Status.CRASH:
            return self.how == verdict.message and not self.how.endswith("code 0")
        sign = {
            Status.FAIL: FAILED,
            Status.TIMEOUT: "Timeout (",
            Status.FALLBACK: "Fallback: ",
            Status.ERROR: verdict.message.partition("\n")[0][:40],
        }[verdict.status]
        return self.how.endswith("code 1") and sign in self.output


def variable_names(finding: Replay) -> list[str]:
    """For the tensors of its call."""
    names: list[str] = []
    for label in finding.trial.questions[0].fed():
        name = re.sub(r"\W+", "_", label.replace("d/d", "d")).strip("_")
        name = name if name.isidentifier() else f"input_{name}"
        while name in _TAKEN or name in names or keyword.iskeyword(name):
            name += "_"
        names.append(name)
    return names


def harnesses(backend: Backend, place: Place, finding: Replay, limits: Limits) -> list[dict[str, Any]]:
    """Ways to define `run`, the shortest first, as the backend's own worker writes them.

    It takes the arrays of a question's `fed()`, at any of its symbolic sizes. Constants are in the harness already.
    """
    call, names = finding.trial.calls[-1], list(finding.trial.questions[0].fed())
    returns = "inputs" if finding.verdict.kind is Kind.MUTATED else "results"
    try:
        with contextlib.closing(Client(backend, limits)) as client:
            if "script" not in client.hello.messages:
                raise NoScript("this backend is a program of its own, with no adapter to take the source from")
            written = client.ask("script", call, place.target, names=names, returns=returns)[0]["scripts"]
    except (NotStarted, WorkerFault) as error:
        raise NoScript(f"the worker could not write one: {error}") from None
    if usable := [harness for harness in written if "error" not in harness]:
        return usable
    raise NoScript(f"the adapter's source could not be copied: {written[0]['error']}")


def script_text(summary: str, harness: Mapping[str, Any], judgement: Sequence[str], backend: Backend) -> str:
    body = "\n\n\n".join([*harness["blocks"], *judgement])
    imports = {"import sys", *harness["imports"]}
    imports |= {line for word, line in _ON_DEMAND.items() if word in body}
    standard = [line for line in imports if line.split()[1].partition(".")[0] in sys.stdlib_module_names]
    search = [f"sys.path.append({folder!r})" for folder in harness["folders"]]
    sections = [_sorted(standard), search, _sorted(imports - set(standard))]
    title, *lines = summary.splitlines()
    lines.append("It exits with 0 once the defect is fixed.")
    if backend.env:
        lines.append(f"It ran with these variables set: {', '.join(backend.env)}.")
    docstring = "\n".join(textwrap.fill(line, 116, break_on_hyphens=False) for line in [title, "", *lines])
    docstring = docstring.replace("\\", "\\\\").replace('"""', "'''")
    head = "\n\n".join([f'"""{docstring}\n"""', *("\n".join(section) for section in sections if section)])
    ending = 'if __name__ == "__main__":\n    np.set_printoptions(floatmode="unique")\n    sys.exit(main())\n'
    return Secrets(worker_environment(backend)).redact(f"{head}\n\n\n{body}\n\n\n{ending}")


def _sorted(imports: Iterable[str]) -> list[str]:
    return sorted(imports, key=lambda line: (line.startswith("from"), line))


def interpreter(backend: Backend) -> str | None:
    """The backend's Python, unless a command of the user's stands between."""
    return backend.command[0] if backend.command[1:2] and backend.command[1].endswith("worker/boot.py") else None


def run_script(path: Path, python: str, backend: Backend, limits: Limits) -> Ending:
    environment = worker_environment(backend)
    command = ["/bin/sh", "-c", _LAUNCH, python, str(path.absolute())]
    process = Process(command, environment, limits.memory or total_memory() // 2, Event())
    process.allow(limits.seconds_to_start + 3 * limits.timeout)
    try:
        with contextlib.closing(process):
            while True:
                process.read(1)
    except Died as ending:
        return Ending(str(ending), Secrets(environment).redact(process.log))
