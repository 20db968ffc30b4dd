"""Compare `opconform hunt` with NNSmith on ONNX Runtime. NNSmith gets the CPU time that the hunt took."""

from __future__ import annotations

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click
from metering import measure
from transformers import APPLIED

from opconform.hunt.generator import CheckGenerator
from opconform.hunt.sources import Sources
from opconform.hunt.steering import Steering
from opconform.reference.op import catalogue
from opconform.results.store import read_results

_HERE = Path(__file__).resolve().parent
_GATE_FAILED = 1
_SIZED = 500  # graphs whose sizes stand for the hunt's


@dataclass(frozen=True)
class Search:
    name: str
    graphs: int
    cpu: float
    elements: Sequence[int]  # of each graph's inputs and results
    fired: frozenset[str]
    findings: Sequence[str]
    unconfirmed: Sequence[str] = ()

    @property
    def rate(self) -> float:
        return self.graphs / self.cpu


def fired(log: Path) -> frozenset[str]:
    with log.open(errors="replace") as lines:
        return frozenset(it[1] for line in lines if (it := APPLIED.search(line)) and it[2] == "1")


def hunt(graphs: int, seed: int, folder: Path) -> Search:
    """The shipped baseline spares it the shrinking of known defects. They count, as NNSmith knows of none."""
    os.environ["RUNTIME_LOG"] = str(log := folder / "hunt.log")
    backend = f"{_HERE / 'verbose_runtime.py'}:VerboseRuntime"
    words = f"--graphs {graphs} --seed {seed} --baseline shipped:onnxruntime".split()
    done = measure(sys.executable, "-m", "opconform", "hunt", "-b", backend, *words, "--out", folder)
    ran = int(re.findall(r"of which ran: ([\d,]+)", done.output)[-1].replace(",", ""))
    generator = CheckGenerator(
        seed, Sources((), catalogue()), list(catalogue()), False, ("constants", "sizes"), Steering()
    )
    elements = [lead.trial.elements for index in range(_SIZED) if (lead := generator.lead(index))]
    known = {it.cause for it in read_results(folder / "results.jsonl").records if it.cause}
    findings = sorted(
        [*(f"new: {it.stem}" for it in folder.glob("findings/*.yaml")), *(f"known: {it}" for it in known)]
    )
    return Search("hunt", ran, done.cpu, elements, fired(log), findings)


def nnsmith(seconds: float, seed: int, folder: Path) -> Search:
    """Its reports count as distinct unless their errors read alike, or their graphs have the same ops."""
    log = folder / "nnsmith.log"
    done = measure(sys.executable, _HERE / "peers" / "nnsmith_loop.py", str(seconds), str(seed), log)
    said = json.loads(done.output.splitlines()[-1])
    elements = said["elements"]
    true = [report for number, report in enumerate(said["reports"]) if is_wrong(folder / f"{number}.onnx")]
    others = [report for report in said["reports"] if report not in true]
    return Search("NNSmith", len(elements), said["cpu"], elements, fired(log), true, others)


def is_wrong(model: Path) -> bool:
    """NNSmith compares with PyTorch at a fixed tolerance, so it also reports a rounding that a `Ceil` magnifies."""
    inputs, out = model.with_suffix(".npz"), model.with_suffix("")
    command = [sys.executable, "-m", "opconform", "model", model, "--inputs", inputs, "-b", "onnxruntime", "--out", out]
    return subprocess.run(command, capture_output=True).returncode == _GATE_FAILED


@click.command(help=__doc__)
@click.option("--graphs", default=8000, show_default=True)
@click.option("--seed", type=click.IntRange(1), default=1, show_default=True)
def main(graphs: int, seed: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        ours = hunt(graphs, seed, Path(folder))
        theirs = nnsmith(ours.cpu, seed, Path(folder))
    for search in (ours, theirs):
        click.echo(
            f"{search.name}: {search.graphs:,} graphs in {search.cpu:.0f} CPU s; elements of a graph's inputs and "
            f"results: median {statistics.median(search.elements):,.0f}, mean {statistics.mean(search.elements):,.0f}; "
            f"{len(search.fired)} transformers fired; {len(search.findings)} findings, "
            f"and {len(search.unconfirmed)} that `opconform model` does not confirm"
        )
        click.echo("".join(f"    {finding}\n" for finding in search.findings), nl=False)
        click.echo("".join(f"    unconfirmed: {report}\n" for report in search.unconfirmed))
    click.echo(f"graphs per CPU second: {ours.rate / theirs.rate:.1f} times NNSmith's")
    click.echo(f"transformers fired: {len(ours.fired) / len(theirs.fired):.1f} times NNSmith's")


if __name__ == "__main__":
    main()
