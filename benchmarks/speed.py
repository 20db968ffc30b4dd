"""Measure speed and memory, and print them as a Markdown table. docs/speed.md gives the method."""

from __future__ import annotations

import argparse
import re
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from metering import Measured, measure, run

PEERS = Path(__file__).resolve().parent / "peers"
MAIN_BACKENDS = ("torch", "tensorflow", "mindspore", "onnxruntime")
UNARY = "abs neg exp sin cos tanh erf sigmoid relu elu softplus gelu softmax log_softmax sum mean"
BINARY = "add subtract multiply maximum"
SHAPES = ([3, 4, 5], [60], [7, 9], [2, 3, 2, 4], [1, 17])

Row = tuple[str, str, str]


@dataclass(frozen=True)
class Setup:
    folder: Path
    pythons: dict[str, str]

    def python(self, backend: str) -> str:
        return self.pythons.get(backend, sys.executable)

    def backend(self, name: str) -> str:
        return f"--backend={name}={self.python(name)}"

    def workload(self, per_op: int = 300, shapes: tuple[list[int], ...] = SHAPES) -> Path:
        """Forward float32 checks of 20 ops, each on inputs of its own."""
        lines = []
        for op in (*UNARY.split(), *BINARY.split()):
            lines += ["---", f"op: {op}", "cases:"]
            for number in range(per_op):
                shape = shapes[number % len(shapes)]
                inputs = [
                    f"{name}: {{uniform: [-4, 4], shape: {shape}, seed: {2 * number + at}}}"
                    for at, name in enumerate("xy" if op in BINARY.split() else "x")
                ]
                lines.append(f"  - {{name: case-{number}, inputs: {{{', '.join(inputs)}}}}}")
        path = self.folder / "workload.yaml"
        path.write_text("\n".join(lines))
        return path


def compared(ours: Measured, executed: int, theirs: Measured) -> str:
    our_rate, their_rate = ours.executed / ours.cpu, executed / theirs.cpu
    return f"{our_rate / their_rate:.2g} times: {our_rate:,.0f} against {their_rate:,.0f}"


def onnxruntime(setup: Setup) -> Iterator[Row]:
    ours = run(setup.workload(), setup.backend("onnxruntime"), "--mode=graph")
    pytest = "-m", "pytest", "-q", "--tb=no", "--noconftest", "-p", "no:opconform.plugin", "-p", "no:cacheprovider"
    theirs = measure(setup.python("onnxruntime"), *pytest, "-k", "_cpu", PEERS / "onnx_nodes.py")
    executed = sum(map(int, re.findall(r"(\d+) (?:passed|failed)", theirs.output.splitlines()[-1])))
    what = "Checks per CPU second on ONNX Runtime, against ONNX's node tests"
    yield what, "3 times or more", compared(ours, executed, theirs)


def eager(setup: Setup) -> Iterator[Row]:
    ours = run(setup.workload(), setup.backend("torch"), "--mode=eager")
    theirs = measure(setup.python("torch"), PEERS / "opinfo_loop.py")
    what = "Checks per CPU second on eager PyTorch, against a bare loop over its OpInfo samples"
    yield what, "half or more", compared(ours, int(theirs.output.split()[-1]), theirs)


def batching(setup: Setup) -> Iterator[Row]:
    graph = setup.backend("torch"), "--mode=graph", "--baseline=shipped:torch", "--timeout=300"
    sample = "-k", "[a-g]*/ordinary/float32/forward"
    start = run(*graph, "-k", "sigmoid/table/float32/forward")
    together, alone = run(*graph, *sample), run(*graph, *sample, "--no-batch")
    costs = [1000 * (it.cpu - start.cpu) / (it.executed - start.executed) for it in (alone, together)]
    measured = f"{costs[0] / costs[1]:.1f} times: {costs[1]:,.0f} ms against {costs[0]:,.0f} ms a check"
    whole = f"{alone.cpu / together.cpu:.1f} times with the {start.cpu:.0f} s of starting"
    yield "PyTorch's graph mode, against compiling each check alone", "10 times or more", f"{measured}; {whole}"
    first, second = ({(it.id, it.status, it.kind, it.grade) for it in part.records} for part in (together, alone))
    yield "Verdicts that depend on batching", "none", f"{len(first - second)} of {len(first)}"


def latency(setup: Setup) -> Iterator[Row]:
    one = statistics.median(run("-b", "numpy", "-k", "sigmoid/table/float32/forward").seconds for _ in range(5))
    usage = statistics.median(measure(sys.executable, "-m", "opconform", "--help").seconds for _ in range(5))
    yield "One check by id on numpy", "about 1.5 s", f"{one:.2f} s"
    yield "`--help`", "about 0.3 s", f"{usage:.2f} s"


def scaling(setup: Setup) -> Iterator[Row]:
    few, many = (run(setup.workload(per_op), "-b", "numpy") for per_op in (200, 2000))
    measured = f"{many.cpu / few.cpu:.1f} times, from {few.executed:,} checks"
    yield "Ten times the checks", "at most 12 times the time", measured
    small, large = (run(setup.workload(2, ([rows, 1000],)), "-b", "numpy") for rows in (200, 2000))
    yield "Ten times the elements", "at most 12 times the time", f"{large.cpu / small.cpu:.1f} times, from 200,000"


def reuse(setup: Setup) -> Iterator[Row]:
    eager = setup.backend("torch"), "--mode=eager", "--baseline=shipped:torch", "-k", "[s-t]*/*"
    first = run(*eager, keep=setup.folder / "first")
    second = run(*eager, "--reuse", setup.folder / "first")
    before, after = (
        {(it.id, it.status, it.kind, it.grade, it.error) for it in part.records} for part in (first, second)
    )
    measured = f"{second.cpu / first.cpu:.2f} of the time; {len(before - after)} of {len(before):,} verdicts differ"
    yield "Eager PyTorch with `--reuse`, against without", "half", measured


def tiers(setup: Setup) -> Iterator[Row]:
    for tier, minutes in (("smoke", 4), ("quick", 8), ("standard", 30)):
        whole = run(*map(setup.backend, MAIN_BACKENDS), f"--tier={tier}", "--baseline=shipped", "-j", "2")
        measured = f"{whole.seconds / 60:.1f} minutes, for {whole.executed:,} results"
        yield f"The {tier} tier on the four main frameworks, all modes", f"about {minutes} minutes", measured
    yield "The engine's peak memory on the standard tier", "1 GB", f"{whole.engine_megabytes:,.0f} MB"


MEASURES: dict[str, Callable[[Setup], Iterator[Row]]] = {
    it.__name__: it for it in (onnxruntime, eager, batching, latency, scaling, reuse, tiers)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"of {', '.join(MEASURES)}; by default all")
    parser.add_argument("-b", dest="backends", metavar="BACKEND=PYTHON", action="append", default=[])
    arguments = parser.parse_args()
    if unknown := set(arguments.measures) - set(MEASURES):
        parser.error(f"there is no measure called {min(unknown)}")
    pythons = {name: str(Path(path).absolute()) for name, _, path in (it.partition("=") for it in arguments.backends)}
    print("| Measure | Target | Measured |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.measures or MEASURES:
            for row in MEASURES[name](Setup(Path(folder), pythons)):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
