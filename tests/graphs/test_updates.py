"""In-place steps on NumPy's real views, against their meaning."""

import random
from pathlib import Path

import numpy as np
import pytest

from opconform.reference.op import catalogue
from opconform.results.records import Grade, Status
from opconform.suite.graph_printing import print_graph
from opconform.suite.graph_text import GraphText, parse_graph
from opconform.suite.load import load_file
from opconform.verdict.trial import Trial
from opconform.worker import Adapter, Target
from opconform.worker.aliasing import with_copies
from opconform.worker.execute import execute

INPUTS = "inputs: {x: {linspace: [1, 9], shape: [3, 3]}, y: {linspace: [-20, 12], shape: [3, 3]}}"


def box(x, starts, stops, steps, axes):
    index = [slice(None)] * x.ndim
    for axis, *ends in zip(axes, starts, stops, steps or [1] * len(axes), strict=True):
        index[axis] = slice(*ends)
    return tuple(index)


def element_by_element(target, source, combine):
    """Unlike NumPy's own, it makes no copy when the two overlap."""
    source = np.broadcast_to(source, target.shape)
    for index in np.ndindex(target.shape):
        target[index] = combine(target[index], source[index])
    return target


def update_slice(x, update, **where):
    element_by_element(x[box(x, **where)], update, lambda old, new: new)
    return x


class Viewing(Adapter):
    name = "viewing"
    ops = {
        "add": np.add,
        "transpose": np.transpose,
        "broadcast_to": np.broadcast_to,
        "slice": lambda x, **where: x[box(x, **where)],
        "update_slice": lambda x, update, **where: update_slice(x.copy(), update, **where),
    }
    in_place_ops = {"copy": np.copy, "update_slice": update_slice, "add": lambda x, y: element_by_element(x, y, np.add)}


def parsed(text):
    return parse_graph(GraphText(text, Path("g")), {"x": None, "y": None}, {}, catalogue())


def verdict(path):
    trial = Trial(*load_file(path))
    replies = [reply for _, reply in execute(Viewing(), trial.calls, Target("eager", "cpu"))]
    return trial.judge(replies, profile=Grade.CONFORMANT, target="")


def random_text(seed):
    draw, names, lines = random.Random(seed), ["x", "y"], []
    for turn in range(6):
        one, other = draw.choice(names), draw.choice(names)
        views = [one, f"transpose({one})", f"{one}[::-1]", f"broadcast_to({one}[:1], shape=[3, 3])", f"{one} + 1"]
        if draw.random() < 0.5:
            names.append(f"v{turn}")
            lines.append(f"v{turn} = {draw.choice(views)}")
        else:
            forms = [f"{other} += {draw.choice(views)}", f"{other}[1:] = {one}[:-1]", f"{other}[::-1] = {one}"]
            lines.append(draw.choice([*forms, f"{other}[:, 1:] += {one}[:, :2]"]))
    return "\n".join([*lines, f"return {draw.choice(names)}, {', '.join(draw.sample(names, 2))}", ""]).replace(
        "return", "z = x + y\nreturn"
    )


def test_no_update_reaches_another_name_in_the_text_or_in_its_print(case_file):
    for seed in range(60):
        text = random_text(seed)
        first, again = (verdict(case_file(it, INPUTS)) for it in (text, print_graph(parsed(text))))
        assert (first.status, again.status, again.digest) == (Status.PASS, Status.PASS, first.digest), text


def test_the_right_side_is_read_in_full_first(case_file):
    expected = "expected: [[1, 2], [1, 2], [3, 4]]"
    path = case_file(
        "x[1:] = x[:-1]\nreturn x", "inputs: {x: [[1, 2], [3, 4], [5, 6]]}", expected, "tolerance: {atol: 0}"
    )
    assert verdict(path).status is Status.PASS


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        ("x += y\nreturn x", 0),
        ("x += x\nreturn x, y", 0),
        ("t = transpose(x + y)\nt += y\nreturn t", 0),
        ("x[1:] = y[:-1]\nreturn x", 0),
        ("x[1:] = x[:-1]\nreturn x, y", 1),
        ("t = x\nt += y\nreturn t", 1),
        ("t = x[1:]\nx += y\nreturn t, x", 1),
    ],
)
def test_a_copy_is_made_only_where_the_meaning_demands_it(text, copies):
    steps = with_copies(parsed(text), differentiated=False).steps
    assert ([step.op for step in steps].count("copy"), sum(step.in_place for step in steps)) == (copies, 1)
