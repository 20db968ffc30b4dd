"""What an optimiser may do to a graph passes, and a near miss of each rewrite does not. NumPy plays the backend."""

from pathlib import Path

import numpy as np
import pytest

from opconform.dtypes import float_format, narrow, widen
from opconform.reference.op import catalogue
from opconform.suite.graph_text import GraphText
from opconform.suite.graphs import composite_op
from opconform.worker.messages import Reply

every_float = pytest.mark.parametrize("dtype", ["float32", "float16", "bfloat16"])


@pytest.fixture
def graph(bench):
    def made(text, dtype, kind="forward", **inputs):
        op = composite_op("g", GraphText(text, Path("case.yaml")), dict.fromkeys(inputs), {}, catalogue())
        arrays = {name: narrow(x, dtype) for name, x in inputs.items()}
        return bench("g", dtype, kind, check={"definition": op}, sample={"shuffled": True}, **arrays)

    return made


def rounding(dtype):
    return lambda x: widen(narrow(x, dtype))


def draws(dtype, *shapes):
    random = np.random.RandomState(0)
    return [rounding(dtype)(random.randn(*shape)) for shape in shapes]


def assert_tells(trial, *, legal, wrong):
    assert trial.expected[0].open.mean() < 0.05
    assert [trial.outcome(narrow(it, trial.dtype)) for it in legal] == ["pass"] * len(legal)
    assert trial.outcome(narrow(wrong, trial.dtype)) in ("wrong", "special")


def softmax(x):
    powers = np.exp(x - x.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


@every_float
def test_a_sum_that_cancels_is_reassociated(graph, dtype):
    r, (a, noise, c) = rounding(dtype), draws(dtype, *[(500,)] * 3)
    a, b = r(30 * a), r(noise - 30 * a)
    trial = graph("return a + b + c", dtype, a=a, b=b, c=c)
    assert_tells(trial, legal=[r(a + b) + c, a + r(b + c), r(a + c) + b], wrong=a + b - c)


@every_float
def test_a_factor_is_distributed(graph, dtype):
    r, (a, b, c) = rounding(dtype), draws(dtype, *[(500,)] * 3)
    trial = graph("return (a - b) * c", dtype, a=a, b=b, c=c)
    assert_tells(trial, legal=[r(a * c) - r(b * c)], wrong=a * c - b)


@every_float
def test_a_product_and_a_sum_are_fused(graph, dtype):
    r, (a, b) = rounding(dtype), draws(dtype, (500,), (500,))
    c = np.where(a > 0, -r(a * b), b)  # where only the fused form leaves anything
    trial = graph("return a * b + c", dtype, a=a, b=b, c=c)
    assert_tells(trial, legal=[a * b + c, r(a * b) + c], wrong=a * b - c)


@every_float
def test_a_chain_of_constants_is_folded(graph, dtype):
    r, [x] = rounding(dtype), draws(dtype, (500,))
    trial = graph("return ((x * 0.3 + 0.7) / 1.7 - 0.4) * 2.2", dtype, x=x)
    scale, shift = r(r(r(0.3) / r(1.7)) * r(2.2)), r(r(r(r(0.7) / r(1.7)) - r(0.4)) * r(2.2))
    unrounded = x * (0.3 / 1.7 * 2.2) + (0.7 / 1.7 - 0.4) * 2.2
    assert_tells(trial, legal=[r(x * scale) + shift, unrounded], wrong=x * scale + 0.3)


@every_float
def test_batch_norm_is_folded_into_a_convolution(graph, dtype):
    r, (x, w, m, v, g, b) = rounding(dtype), draws(dtype, (2, 6, 9), (4, 6, 3), *[(4,)] * 4)
    v = r(v * v + 0.1)

    def convolved(weights, bias):
        windows = np.lib.stride_tricks.sliding_window_view(x, 3, axis=2)
        return np.maximum(np.einsum("ncwk,ock->now", windows, weights) + bias[:, None], 0)

    trial = graph("return relu(batch_norm(conv1d(x, w), m, v, g, b))", dtype, x=x, w=w, m=m, v=v, g=g, b=b)
    scale = r(g / r(np.sqrt(r(v + 1e-5))))
    folded = r(w * scale[:, None, None])
    assert_tells(trial, legal=[convolved(folded, r(b - r(m * scale)))], wrong=convolved(folded, b - m))


@every_float
def test_a_scale_is_folded_into_either_operand_of_a_product(graph, dtype):
    r, (x, w) = rounding(dtype), draws(dtype, (20, 48), (48, 20))
    trial = graph("return x @ w * 0.3", dtype, x=x, w=w)
    root = r(np.sqrt(0.3))
    assert_tells(trial, legal=[x @ r(w * r(0.3)), r(x * r(0.3)) @ w, r(x * root) @ r(w * root)], wrong=x @ w * 0.4)


@every_float
def test_intermediates_are_wider_or_not(graph, dtype):
    [x] = draws(dtype, (16, 32))

    def normalized(r, eps=1e-5):
        d = r(x - r(x.mean(-1, keepdims=True)))
        return d / r(np.sqrt(r(r(r(d**2).mean(-1, keepdims=True)) + eps)))

    text = "d = x - mean(x, axis=-1, keepdims=True)\nreturn d / sqrt(mean(pow(d, 2), axis=-1, keepdims=True) + 1e-5)"
    trial = graph(text, dtype, x=x)
    assert not trial.expected[0].open.any()
    legal = [normalized(rounding(kept)) for kept in (dtype, "float32", "float64")]
    assert_tells(trial, legal=legal, wrong=normalized(rounding(dtype), eps=0.5))


@pytest.mark.parametrize("short", ["float16", "bfloat16"])
def test_a_narrowing_cast_is_skipped(graph, short):
    [x] = draws("float32", (500,))
    trial = graph(f"return exp(cast(cast(x, to='{short}'), to='float32'))", "float32", x=x)
    assert_tells(trial, legal=[np.exp(x), np.exp(rounding(short)(x))], wrong=np.exp(rounding("float8_e4m3fn")(x)))


@every_float
@pytest.mark.parametrize("lowest", [False, True])
def test_masked_attention_uses_an_online_softmax(graph, dtype, lowest):
    r, (q, k, v) = rounding(dtype), draws(dtype, (8, 16), (16, 12), (12, 16))
    mask, hidden = np.arange(12) % 5 != 0, -float_format(dtype).largest if lowest else -1e4
    scores = q @ k * 0.25 + ~mask * hidden
    peak, summed, result = np.full((8, 1), -np.inf), 0, 0
    for block in np.split(np.arange(12), 3):
        higher = np.maximum(peak, scores[:, block].max(-1, keepdims=True))
        powers, rescale, peak = r(np.exp(scores[:, block] - higher)), np.exp(peak - higher), higher
        summed, result = summed * rescale + powers.sum(-1, keepdims=True), r(result * rescale + powers @ v[block])
    text = f"return softmax(q @ k * 0.25 + (1 - mask) * {hidden}) @ v"
    trial = graph(text, dtype, q=q, k=k, v=v, mask=mask.astype(float))
    assert_tells(trial, legal=[result / summed, r(softmax(scores)) @ v], wrong=softmax(q @ k * 0.25) @ v)


def test_an_intermediate_overflows_float16_or_is_kept_wider(graph):
    x = np.array([[300.0, -400, 100], [3, -4, 1]])
    trial = graph("return x * rsqrt(mean(x * x, axis=-1, keepdims=True))", "float16", x=x)
    right = x / np.sqrt((x * x).mean(-1, keepdims=True))
    assert trial.expected[0].open.all(-1).tolist() == [True, False]
    assert [trial.outcome(narrow(right * rows, "float16")) for rows in (1, [[0], [1]], 0)] == ["pass", "pass", "wrong"]


@every_float
def test_a_cosine_rounds_up_to_one_before_floor(graph, dtype):
    x = rounding(dtype)(np.array([1e-4, 2e-4, *np.linspace(0.5, 1.4, 30), *np.linspace(1.8, 2.6, 30)]))
    rounded, wider = np.floor(rounding(dtype)(np.cos(x))), np.floor(np.cos(x))
    assert (rounded != wider).any()
    assert_tells(graph("return floor(cos(x))", dtype, x=x), legal=[rounded, wider], wrong=np.trunc(np.cos(x)))


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_a_mask_stays_exact_where_it_hides_nothing(graph, dtype):
    trial = graph("return (1 - mask) * -3e38", dtype, mask=np.array([1.0, 0.0]))
    assert trial.expected[0].allowance("conformant")[0] == 0
    assert_tells(trial, legal=[np.array([0, -3e38])], wrong=np.array([1e-3, -3e38]))


@pytest.mark.parametrize(("divisor", "due"), [(1, "survived"), (2, "error")])
def test_a_step_that_divides_an_integer_by_zero_may_raise(graph, divisor, due):
    trial = graph("return floor_divide(x, y - 1) + x", "int32", x=np.array([4, 5]), y=np.array([3, divisor]))
    assert trial.replied(Reply("error", message="RuntimeError: division by zero")).status.value == due


@pytest.mark.parametrize(("first", "due"), [("sum", "survived"), ("max", "error")])
def test_a_widened_sum_may_not_fit_the_next_step(graph, first, due):
    trial = graph(f"return {first}(x, axis=0) @ x", "int32", x=np.array([[4, 5], [1, 2]]))
    assert trial.replied(Reply("error", message="RuntimeError: the dtypes differ")).status.value == due


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("floor(log(x))", [[True, True], [False, False]]),
        ("log(max(x, axis=1))", [[True, True], [False, False]]),
        ("log(relu(x))", [[True, True], [False, False]]),
        ("log(softmax(minimum(x, 0) * 1e4))", [[True, True], [False, False]]),
        ("log(where(x > 0, x, 0))", [[False, False], [False, False]]),
    ],
)
def test_autodiff_may_multiply_what_is_undefined_by_zero(graph, text, due):
    trial = graph(f"return {text}", "float32", "grad", x=np.array([[-1.0, -2], [3, 4]]))
    assert trial.expected[0].open.tolist() == due
