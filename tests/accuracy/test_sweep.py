import math
import re
import sys

import numpy as np
import pytest
from click.testing import CliRunner

pytest.importorskip("flint")

from opconform.accuracy import axis
from opconform.accuracy.exact import Exact, exact
from opconform.accuracy.measure import measure, question_for, ulp_errors
from opconform.cli import main
from opconform.reference.op import catalogue
from opconform.worker import Tensor
from opconform.worker.messages import Reply

ADAPTER = """
import os
import numpy as np
from opconform.worker import Adapter

class Rough(Adapter):
    name = "rough"
    ops = {"tanh": lambda x: np.round(np.tanh(x), 4), "exp": lambda x: os._exit(1)}
"""


@pytest.mark.parametrize(("dtype", "finite"), [("float16", 63488), ("bfloat16", 65280)])
def test_every_finite_16_bit_value_is_an_input(dtype, finite):
    assert len(set(axis.inputs(dtype, 100).view(np.uint16).tolist())) == finite


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_samples_cover_the_axis(dtype):
    counts, _ = np.histogram(axis.position(axis.inputs(dtype, 4000).astype(float), dtype), 20, (-1, 1))
    assert counts.min() > 120


@pytest.mark.parametrize(
    ("got", "high", "low", "dtype", "ulps"),
    [
        (1.0, 1.0, 2.0**-54, "float64", 0.25),
        (1 + 2.0**-22, 1.0, 0, "float32", 2),
        (math.inf, 1e39, 0, "float32", 0),
        (math.inf, 1e38, 0, "float32", math.inf),
        (math.nan, 1.0, 0, "float32", math.inf),
        (0.0, 1e-40, 0, "float32", 0),
        (0.0, 2.0**-20, 0, "float16", 16),
    ],
)
def test_ulp_errors(got, high, low, dtype, ulps):
    assert ulp_errors(np.array(got), Exact(np.array(high), np.array(low)), dtype) == ulps


def test_a_tail_lost_to_cancellation_is_measured_and_allowed():
    x = np.linspace(1, 30, 200, dtype=np.float32)
    y = (1 / (1 + np.exp(-x.astype(float)))).astype(np.float32)
    answers = {"textbook": y * (1 - y), "twin": y * (1 - y), "wrong": y}
    replies = {name: Reply("ok", (Tensor.of(value),)) for name, value in answers.items()}
    replies["narrow"] = Reply("ok", (Tensor.of(y.astype(np.float16)),))
    sweep = measure(question_for(catalogue()["sigmoid"], "float32", x, 1), exact("sigmoid", x)[1], replies)
    textbook, wrong = sweep.curves
    assert textbook.targets == ["textbook", "twin"]
    assert (textbook.worst.ulp > 2**23, textbook.outside, wrong.outside) == (True, 0, 200)
    assert np.nanmax(sweep.allowance) > 2**23
    assert list(sweep.unmeasured) == ["narrow"]


def sweep_of(op, order, answer):
    x = axis.inputs("float32", 4000)
    with np.errstate(all="ignore"):
        replies = {"t": Reply("ok", (Tensor.of(answer(x.astype(float)).astype(np.float32)),))}
    return measure(question_for(catalogue()[op], "float32", x, order), exact(op, x)[order], replies)


def test_an_overflow_is_the_worst_case_and_its_range_is_named():
    [curve] = sweep_of("softplus", 0, lambda x: np.log1p(np.exp(x).astype(np.float32).astype(float))).curves
    [failed] = curve.ranges
    assert (curve.worst.got, curve.worst.x, failed.gives) == ("inf", failed.first, "infinity")
    assert 88.7 < float(failed.first) < 95
    assert float(failed.last) > 1e37
    assert failed.failing == failed.inputs == curve.outside


def test_a_large_error_that_is_allowed_does_not_hide_a_small_one_that_fails():
    def gradient(x):
        y = (1 / (1 + np.exp(-x))).astype(np.float32)
        return y * (1 - y) * np.where((abs(x) > 0.5) & (abs(x) < 1), 1.001, 1)

    [curve] = sweep_of("sigmoid", 1, gradient).curves
    assert 0.5 < abs(float(curve.worst.x)) < 1
    assert [(round(float(it.first), 1), round(float(it.last), 1)) for it in curve.ranges] == [(-1, -0.5), (0.5, 1)]


@pytest.fixture
def accuracy(tmp_path):
    (tmp_path / "rough.py").write_text(ADAPTER)
    flags = ["-b", str(tmp_path / "rough.py"), "--dtype", "float32", "--samples", "500", "--out", str(tmp_path)]
    return lambda *words: CliRunner().invoke(main, ["accuracy", *words, *flags])


def test_it_informs_and_does_not_gate(accuracy, tmp_path):
    result = accuracy("exp", "tanh")
    assert result.exit_code == 0, result.output
    assert "crash" in result.output
    page = (tmp_path / "accuracy.html").read_text("utf-8")
    assert 'class="cell bad"' in page
    assert page.count('<path class="allowance" d="M') == 1
    assert "rough/eager/cpu fails:\n  up to " in result.output
    assert set(re.findall('href="#(.*?)"', page)) == {"tanh/float32/0"} == set(re.findall(' id="(.*?)"', page))


def test_measuring_nothing_exits_3(accuracy):
    result = accuracy("sigmoid")
    assert (result.exit_code, "nothing was measured on rough" in result.output) == (3, True)


@pytest.mark.parametrize(("op", "cause"), [("tanhh", "did you mean 'tanh'"), ("softmax", "choose from")])
def test_other_ops_are_bad_input(accuracy, op, cause):
    result = accuracy(op)
    assert (result.exit_code, cause in result.output) == (2, True)


def test_without_flint_it_says_what_to_install(accuracy, monkeypatch):
    monkeypatch.setitem(sys.modules, "flint", None)
    result = accuracy("tanh")
    assert (result.exit_code, "opconform[accuracy]" in result.output) == (2, True)
