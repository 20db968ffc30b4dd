"""Measure how often correct 16-bit kernels fail as a whole, on random ops and graphs such as `hunt` makes up."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import click
import numpy as np

from opconform.dtypes import HALVES, Array
from opconform.errors import InputError, Location
from opconform.hunt.changing import changed, in_dtype
from opconform.hunt.growing import REFUSALS, Growth
from opconform.hunt.scenes import resized, with_other_attributes
from opconform.hunt.sources import Sources
from opconform.reference.graphs.composite import Composite
from opconform.reference.op import catalogue
from opconform.results.records import Grade
from opconform.selftest.graphs.backends import backends_for
from opconform.selftest.graphs.hunt import GraphHarness
from opconform.selftest.request import reply_of
from opconform.selftest.styles import KERNELS, styles_for
from opconform.suite.check import Check, CheckKind, Sample
from opconform.verdict.compare import Comparison
from opconform.verdict.overall import AS_A_WHOLE, Yardstick
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply

MOST_ELEMENTS = 4000
_KINDS = (CheckKind.FORWARD, CheckKind.GRAD, CheckKind.GRADGRAD)
_NOWHERE = Location(Path("false_alarms"))


def with_few_values(sample: Sample, dice: Random) -> Sample:
    """Each float input repeats its first few elements, so that their roundings repeat too."""

    def repeated(x: Array) -> Array:
        return np.resize(x.ravel()[: dice.choice((1, 2, 3, 7))], x.shape) if x.dtype.name in HALVES else x

    inputs = {
        name: x if isinstance(x, tuple) or dice.random() < 0.3 else repeated(x) for name, x in sample.inputs.items()
    }
    return replace(sample, inputs=inputs, shuffled=False)


def one_op(sources: Sources, dtype: str, dice: Random) -> Check | None:
    op = dice.choice([it for it in catalogue().values() if it.name in KERNELS and dtype in it.dtypes and not it.copies])
    probing = dice.choice(
        [it for it in sources.probings(op.name) if it.probe.group == "values" and it.scene.dtype == dtype]
    )
    scene = resized(probing.scene.again(dice.random()), dice) if probing.scene.names else probing.scene
    scene = with_other_attributes(scene, sources.attribute_values(op.name), dice)
    if any(math.prod(scene.shape(it)) > MOST_ELEMENTS for it in scene.names) or not probing.probe.applies(scene):
        return None
    sample = next(iter(probing.probe.make(scene)))
    kind = dice.choice(_KINDS[: 1 + op.differentiable * probing.probe.order])
    samples = [with_few_values(sample, dice) if dice.random() < 0.3 else sample]
    return Check(op.name, probing.probe.name, dtype, kind, samples.copy, _NOWHERE)


def one_graph(sources: Sources, dtype: str, dice: Random) -> Check | None:
    if dice.random() < 0.5:
        specimen = in_dtype(changed(dice.choice(sources.patterns), dice), dtype)
    else:
        specimen = Growth(sources, list(catalogue()), dtype, dice).grown(dice.randint(2, 8))
    if specimen is None or specimen.dtype != dtype:
        return None
    samples = [with_few_values(specimen.sample, dice) if dice.random() < 0.3 else specimen.sample]
    return Check(specimen.name, "graph", dtype, CheckKind.FORWARD, samples.copy, _NOWHERE, definition=specimen.op)


def answers(check: Check) -> tuple[Trial, dict[str, list[Reply]]]:
    op = check.definition
    assert op is not None
    if isinstance(op, Composite):
        harness = GraphHarness(check)
        backends = backends_for(op.ops.values(), check.dtype) if harness.sources else []
        return harness.trial, {it.name: harness.replies(it) for it in backends}
    trial, styles = Trial(check), styles_for(op, check.dtype)
    return trial, {it.name: [reply_of(it, op, check.dtype, call) for call in trial.calls] for it in styles}


def shares_of_limits(trial: Trial, replies: Sequence[Reply]) -> Iterator[float]:
    """For each result that is judged as a whole, how near it comes to failing. Other conventions are left out."""
    for expected, tensor in zip(trial.candidates[0].outputs[0] or (), replies[0].outputs, strict=False):
        if expected.explained and len(trial.candidates) == 1 and (yardstick := Yardstick(expected)).counted.any():
            figures = yardstick.of(Comparison(expected, tensor.numpy(), Grade.CONFORMANT))
            yield max(abs(it) / limit for it, limit in zip(figures, yardstick.limits(Grade.CONFORMANT), strict=True))


@click.command(help=__doc__)
@click.option("--checks", default=2000, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--graphs", is_flag=True, help="In place of single ops.")
def main(checks: int, seed: int, graphs: bool) -> None:
    sources, shares, judged, alarms = Sources((), catalogue()), [], 0, 0
    for index in range(checks):
        dice = Random(f"{seed}/{index}")
        with suppress(InputError, *REFUSALS):
            check = (one_graph if graphs else one_op)(sources, dice.choice(HALVES), dice)
            if check is None or Trial(check, rough=True).elements > 4 * MOST_ELEMENTS:
                continue
            trial, by_style = answers(check)
            by_digest = {}
            for style, replies in by_style.items():
                verdict = trial.judge(replies, profile=Grade.CONFORMANT, target="")
                by_digest.setdefault(verdict.digest, (style, replies, verdict))
            for style, replies, verdict in by_digest.values():
                is_alarm = verdict.message.startswith(AS_A_WHOLE)
                if is_alarm:
                    click.echo(f"{index}  {check.id}  {style}: {verdict.message}")
                if is_alarm or (verdict.judged and not verdict.status.failed):
                    judged, alarms = judged + 1, alarms + is_alarm
                    shares += shares_of_limits(trial, replies)
    click.echo(f"{alarms} false alarms in {judged} answers")
    figures = np.quantile(shares, [0.5, 0.99, 0.999, 1])
    click.echo("share of the limit: median {:.2f}, 99% {:.2f}, 99.9% {:.2f}, most {:.2f}".format(*figures))


if __name__ == "__main__":
    main()
