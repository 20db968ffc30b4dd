"""Measure speed and memory, and print them as a Markdown table. docs/speed.md gives the method."""

from __future__ import annotations

import argparse
import re
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from causes_by_tier import MAIN, OTHERS
from metering import Measured, measure, run

PEERS = Path(__file__).resolve().parent / "peers"
UNARY = "abs neg exp sin cos tanh erf sigmoid relu elu softplus gelu softmax log_softmax sum mean"
BINARY = "add subtract multiply maximum"
SHAPES = ([3, 4, 5], [60], [7, 9], [2, 3, 2, 4], [1, 17])

Row = tuple[str, str]


@dataclass(frozen=True)
class Setup:
    folder: Path
    pythons: dict[str, str]
    keep: Path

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
    ours = run(setup.workload(), setup.backend("onnxruntime"), "--mode=graph", cores=1)
    pytest = "-m", "pytest", "-q", "--tb=no", "--noconftest", "-p", "no:opconform.plugin", "-p", "no:cacheprovider"
    theirs = measure(setup.python("onnxruntime"), *pytest, "-k", "_cpu", PEERS / "onnx_nodes.py", cores=1)
    executed = sum(map(int, re.findall(r"(\d+) (?:passed|failed)", theirs.output.splitlines()[-1])))
    what = "Checks per CPU second on ONNX Runtime, against ONNX's node tests"
    yield what, compared(ours, executed, theirs)


def eager(setup: Setup) -> Iterator[Row]:
    ours = run(setup.workload(), setup.backend("torch"), "--mode=eager", cores=1)
    theirs = measure(setup.python("torch"), PEERS / "opinfo_loop.py", cores=1)
    what = "Checks per CPU second on eager PyTorch, against a bare loop over its OpInfo samples"
    yield what, compared(ours, int(theirs.output.split()[-1]), theirs)


def batching(setup: Setup) -> Iterator[Row]:
    def cost(*how: str) -> tuple[Measured, float]:
        """In seconds, beyond what the same checks take in eager mode."""
        common = setup.backend("torch"), "--baseline=shipped:torch", "--timeout=300", *how
        compiled = run(*common, "--mode=graph")
        return compiled, compiled.cpu - run(*common, "--mode=eager").cpu

    sample = "-k", "[a-g]*/ordinary/float32/forward"
    _, start = cost("-k", "sigmoid/table/float32/forward")
    (together, short), (alone, long) = cost(*sample), cost(*sample, "--no-batch")
    each = [1000 * (it - start) / (together.executed - 1) for it in (short, long)]
    measured = f"{each[1] / each[0]:.1f} times: {each[0]:,.0f} ms against {each[1]:,.0f} ms a check"
    whole = f"{long / short:.1f} times with the {start:.0f} s of starting"
    yield "PyTorch's graph mode, against compiling each check alone", f"{measured}; {whole}"
    first, second = _verdicts(together), _verdicts(alone)
    yield "Verdicts that depend on batching", f"{len(first - second)} of {len(first)}"


def latency(setup: Setup) -> Iterator[Row]:
    one = statistics.median(run("-b", "numpy", "-k", "sigmoid/table/float32/forward").seconds for _ in range(5))
    usage = statistics.median(measure(sys.executable, "-m", "opconform", "--help").seconds for _ in range(5))
    yield "One check by id on numpy", f"{one:.2f} s"
    yield "`--help`", f"{usage:.2f} s"


def scaling(setup: Setup) -> Iterator[Row]:
    few, many = (run(setup.workload(per_op), "-b", "numpy") for per_op in (200, 2000))
    measured = f"{many.cpu / few.cpu:.1f} times, from {few.executed:,} checks"
    yield "Ten times the checks", measured
    small, large = (run(setup.workload(2, ([rows, 1000],)), "-b", "numpy") for rows in (200, 2000))
    yield "Ten times the elements", f"{large.cpu / small.cpu:.1f} times, from 200,000"


def judging(setup: Setup) -> Iterator[Row]:
    eager, first = (setup.backend("torch"), "--mode=eager", "--baseline=shipped:torch"), setup.keep / "standard-eager"
    one, two = run(*eager, cores=1), run(*eager, cores=2, keep=first)
    measured = f"{one.seconds / two.seconds:.2f} times as fast: {two.seconds:.0f} s against {one.seconds:.0f} s"
    yield "The standard tier on eager PyTorch: 2 cores against 1", measured
    yield "Its engine's peak memory", f"{two.engine_megabytes:,.0f} MB on 2 cores, {one.engine_megabytes:,.0f} MB on 1"
    again = run(*eager, "--reuse", first, cores=2)
    measured = f"{again.cpu / two.cpu:.2f} of the CPU time: {again.cpu:.0f} s against {two.cpu:.0f} s"
    yield "The same with `--reuse`, against without", measured
    changed = _verdicts(two) - (_verdicts(one) & _verdicts(again))
    yield "Verdicts that depend on the cores or on reuse", f"{len(changed)} of {len(two.records):,}"


def _verdicts(measured: Measured) -> set[tuple[object, ...]]:
    """A random op's grade varies with its draws."""
    return {(it.id, it.status, it.kind, it.digest and it.grade) for it in measured.records}


def _tier(setup: Setup, tier: str, backends: Sequence[str]) -> Iterator[Row]:
    baselines = [f"--baseline=shipped:{name}" for name in backends]
    keep = setup.keep / "-".join([tier, *backends])
    whole = run(*map(setup.backend, backends), *baselines, f"--tier={tier}", "--timeout=240", keep=keep)
    failures = [it for it in whole.records if it.status.failed]
    measured = (
        f"{whole.cpu / 60:.1f} CPU minutes for {whole.executed:,} results, {whole.engine_megabytes:,.0f} MB; "
        f"{len({it.cause for it in failures if it.cause})} causes, {sum(it.fails_gate for it in failures)} new failures"
    )
    yield f"The {tier} tier on {', '.join(backends)}, all modes", measured


def smoke(setup: Setup) -> Iterator[Row]:
    return _tier(setup, "smoke", MAIN)


def quick(setup: Setup) -> Iterator[Row]:
    return _tier(setup, "quick", MAIN)


def quick_elsewhere(setup: Setup) -> Iterator[Row]:
    return _tier(setup, "quick", OTHERS)


MEASURES: dict[str, Callable[[Setup], Iterator[Row]]] = {
    it.__name__: it for it in (onnxruntime, eager, batching, latency, scaling, judging, smoke, quick, quick_elsewhere)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "measures", nargs="*", metavar="MEASURE", help=f"of {', '.join(MEASURES)}; by default all but the last"
    )
    parser.add_argument("-b", dest="backends", metavar="BACKEND=PYTHON", action="append", default=[])
    parser.add_argument("--keep", type=Path, metavar="DIR", help="for the results and reports of whole tiers")
    arguments = parser.parse_args()
    if unknown := set(arguments.measures) - set(MEASURES):
        parser.error(f"there is no measure called {min(unknown)}")
    pythons = {name: str(Path(path).absolute()) for name, _, path in (it.partition("=") for it in arguments.backends)}
    print("| Measure | Figure |\n|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.measures or [it for it in MEASURES if it != "quick_elsewhere"]:
            for row in MEASURES[name](
                Setup(Path(folder), pythons, arguments.keep.absolute() if arguments.keep else Path(folder))
            ):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
