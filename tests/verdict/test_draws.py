"""The tests of random draws: their bounds, their rate of false alarms, and what a case may say."""

import itertools
import math
from collections import Counter

import numpy as np
import pytest
from scipy.stats import binom

from opconform.dtypes import narrow, widen
from opconform.errors import InputError
from opconform.lint import lint_checks
from opconform.reference.bounds.setting import Setting, precision_of, under
from opconform.reference.bounds.value import Value
from opconform.reference.random.distributions import Bernoulli, Multinomial, Normal, Permutation, Uniform
from opconform.results.records import Grade, Kind, Status
from opconform.selftest.kernels.traced import Traced
from opconform.selftest.random import faults
from opconform.selftest.random.campaign import replies_of
from opconform.selftest.random.generators import Generator, Stepwise
from opconform.selftest.styles import PLAIN
from opconform.suite.load import load_file
from opconform.verdict.random.statistics import DrawSeries, _azuma, _chernoff, findings, rejected
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply

X = "x: {uniform: [-2, 2], shape: [128, 128]}"


@pytest.fixture
def case(tmp_path):
    def load(body, graph=None, op="dropout", key="graph"):
        head = f"op: mine\n{key}: |\n  {graph.replace('; ', chr(10) + '  ')}" if graph else f"op: {op}"
        (path := tmp_path / "case.yaml").write_text(f"{head}\ncases:\n  - {{name: it, {body}}}\n")
        [check] = load_file(path)
        return check

    return load


def verdict(check, generator, profile=Grade.CONFORMANT):
    trial = Trial(check)
    return trial.judge(replies_of(generator, trial), profile=profile, target="")


@pytest.mark.parametrize(("n", "p", "slack"), [(5, 0.5, 0), (128, 0.01, 0), (131072, 0.3, 2**-6), (131072, 2**-16, 0)])
def test_the_bounds_hold_against_exact_tails_far_beyond_the_rate(n, p, slack):
    k = np.arange(n + 1)
    exact = np.minimum(binom.sf(k - 1, n, p + slack), binom.cdf(k, n, p - slack))
    bound = np.exp(_chernoff(k / n, p, slack, n))
    assert (exact <= bound * (1 + 1e-9) + 1e-300).all()
    assert (bound[exact < 1e-14] < 1e-11).all(), "too loose to find much"
    signs = binom.sf(k - 1, n, 0.5 + slack / 2)[k > n / 2]
    assert (signs <= np.exp(_azuma(2 * k - n, n, slack))[k > n / 2] + 1e-300).all()


def read(generator, law, dtype, n):
    def traced(values):
        return Traced(narrow(values, dtype), PLAIN.arithmetic)

    if law == "uniform":
        return Uniform((n,), 1, 3).read(widen(generator.uniform((n,), 1, 3, dtype)))
    if law == "normal":
        return Normal((n,), 0.7, 0.3).read(widen(generator.normal((n,), 0.7, 0.3, dtype)))
    if law == "permutation":
        return Permutation(n).read(generator.permutation(n, "int64"))
    if law == "bernoulli":
        p = traced(np.linspace(0, 0.9, n))
        return Bernoulli(Value(widen(p.array))).read(widen(generator.bernoulli(p)))
    logits = traced([[0, 1.3, -2, -np.inf, 0.4]])
    return Multinomial(Value(widen(logits.array)), n).read(generator.multinomial(logits, n))


@pytest.mark.parametrize("law", ["uniform", "normal", "bernoulli", "multinomial", "permutation"])
def test_alarms_are_no_more_frequent_than_the_rate(law):
    generator, alarms, runs = Generator(1, {}), Counter(), 60
    with under(Setting("float32", precision_of("float32"))):
        for _ in range(runs):
            found = list(
                findings({use: DrawSeries([read(generator, law, "float32", 24) for _ in range(4)]) for use in "ab"})
            )
            alarms.update(rate for rate in (0.1, 1000) if rejected(found, rate))
    assert alarms[0.1] <= 0.1 * runs
    assert alarms[1000] > runs / 2, "the bounds say nothing at this size"


@pytest.mark.parametrize("law", ["uniform", "normal", "bernoulli", "multinomial"])
@pytest.mark.parametrize("generator", [Generator, Stepwise])
@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_rounding_to_16_bits_stays_within_the_slack(law, generator, dtype):
    """Which the rate rests on. The draws are so many that three deviations are less than float16's slack."""
    with under(Setting(dtype, precision_of(dtype))):
        series = DrawSeries([read(generator(2, {}), law, dtype, 1 << 19)])
    quantiles = np.arange(1, 16) / 16
    assert max(abs(series.under(it).mean() - it) for it in quantiles) < series.slack + 0.001


def test_the_ranks_of_a_permutation_take_each_value_once():
    with under(Setting("int64", precision_of("int64"))):
        ranks = [tuple(Permutation(5).read(np.array(it)).outcomes) for it in itertools.permutations(range(5))]
        [stays] = Permutation(5).read(np.arange(5)).events
    assert sorted(ranks) == list(itertools.product(*map(range, range(1, 6))))
    assert stays.chance == pytest.approx(1 - 44 / math.factorial(5))


@pytest.mark.parametrize("kind", ["grad", "gradgrad", "jvp"])
@pytest.mark.parametrize("graph", [None, "return dropout(relu(x), p=0.25) * x"])
def test_a_derivative_must_use_the_forward_mask(case, kind, graph):
    check = case(f"checks: {kind}, inputs: {{{X}}}", graph)
    assert verdict(check, Stepwise).status is Status.PASS
    found = verdict(check, faults.FreshMaskInBackward)
    assert (found.kind, found.bad, found.error) == (Kind.WRONG, 1, None)
    assert "given its draws" in found.message


@pytest.mark.parametrize(
    ("generator", "words"),
    [
        (faults.UsesMerged, "uniform_like (step 1, line 1) and uniform_like (step 2, line 1): they drew the same"),
        (faults.DrawFolded, "uniform_like (step 1, line 1): a call drew the same as the one before"),
        (faults.ThreadsShareOneSeed, "draws that are 8,192 elements apart are correlated (+1.00)"),
        (faults.DrawnForEachReader, "given its draws"),
    ],
)
def test_a_compiler_may_not_merge_fold_or_repeat_a_draw(case, generator, words):
    check = case(f"inputs: {{{X}}}", "return uniform_like(x) - uniform_like(x)")
    assert words in verdict(check, generator).message


@pytest.mark.parametrize("kind", ["forward", "grad"])
@pytest.mark.parametrize(
    "graph",
    [
        "return gather(x, permutation(n=128), axis=0)",
        "y, kept = dropout(x, with_mask=True); return where(kept, y, x)",
        "return dropout(dropout(x), with_mask=True)",
        "return x * bernoulli(uniform_like(x))",
    ],
)
def test_later_steps_are_judged_on_the_draws(case, graph, kind):
    check = case(f"checks: {kind}, inputs: {{{X}}}", graph)
    found = verdict(check, Generator)
    assert (found.status, found.digest) == (Status.PASS, None)
    assert verdict(check, faults.ReseededEachCall).kind is Kind.WRONG


def test_one_draw_a_call_is_enough_to_show_a_constant(case):
    check = case("dtypes: bfloat16, attrs: {shape: []}", op="normal")
    assert verdict(check, Generator).status is Status.PASS
    assert "drew the same" in verdict(check, faults.ReseededEachCall).message
    assert not list(lint_checks([check])), "a scalar cannot draw more"


def test_lint_asks_a_small_tensor_for_more_draws(case):
    [complaint] = lint_checks([case("dtypes: bfloat16, attrs: {shape: [2]}", op="normal")])
    assert "a large bias would pass" in str(complaint)


def test_reaching_one_is_only_inaccurate(case):
    check = case("dtypes: bfloat16, attrs: {shape: [16384]}", op="uniform")
    assert verdict(check, faults.RoundedUpToOne).kind is Kind.INACCURATE
    assert verdict(check, faults.RoundedUpToOne, Grade.RELAXED).status is Status.PASS


def test_an_error_is_no_answer_and_another_target_is_not_asked(case):
    trial = Trial(case(f"inputs: {{{X}}}"), trace=True)
    raised = [Reply("error", message="no")] * len(trial.calls)
    assert trial.judge(raised, profile=Grade.CONFORMANT, target="").status is Status.ERROR
    assert trial.calls_for_other_target == ()
    assert trial.judge(replies_of(Generator, trial), profile=Grade.CONFORMANT, target="", against=[]).status.fine
    assert [call.trace for call in trial.calls] == [True] + [False] * 8


@pytest.mark.parametrize(
    ("body", "graph", "cause"),
    [
        ("checks: gradcheck, inputs: {x: [1, 2]}", None, "finite differences"),
        ("inputs: {x: [1, 2]}, cotangent: 1, checks: grad, expected_grad: {x: [2, 0]}", "return dropout(x)", "stated"),
        ("attrs: {p: 1.5}, inputs: {x: [1, 2]}", None, "p must lie in"),
        ("inputs: {x: [1, 2]}", "return bernoulli(x)", "a chance must lie in"),
    ],
)
def test_what_cannot_be_judged_is_refused(case, body, graph, cause):
    with pytest.raises(InputError, match=cause):
        Trial(case(body, graph))


def test_a_fused_op_must_return_its_draws(case):
    with pytest.raises(InputError, match="does not return what it draws"):
        Trial(case(f"inputs: {{{X}}}", "return dropout(x) + x", key="reference"))
    text = "y, kept = dropout(x, with_mask=True); return y + x, kept"
    fused, spelt = (Trial(case(f"inputs: {{{X}}}", text, key=key)) for key in ("reference", "graph"))
    for generator, status in ((Generator, Status.PASS), (faults.WrongScale, Status.FAIL)):
        assert fused.judge(replies_of(generator, spelt), profile=Grade.CONFORMANT, target="").status is status


def test_a_custom_op_of_the_same_name_stays_custom(case):
    check = case("attrs: {p: 0.5}, inputs: {x: [1, 2]}, expected: [0.5, 1], tolerance: {rtol: 1e-6}")
    assert (check.definition, Trial(check).experiment) == (None, None)
