"""`opconform model` on small ONNX models."""

import shlex
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.results.store import read_results

onnx = pytest.importorskip("onnx")

ORT, PLANTED = ("-b", "onnxruntime"), ("-b", f"{Path(__file__).with_name('planted.py')}:Planted")
SIZES = "--size", "batch=2", "--size", "length=6"
DENSE = """dense (float[3, 16] x, float[16, 16] w_a, float[16, 16] w_b, float[16, 16] w_c) => (float[3, 16] y) {
  [first] a = MatMul(x, w_a)  [bend] b = Tanh(a)
  [second] c = MatMul(b, w_b)  [bend_again] d = Tanh(c)
  [third] e = MatMul(d, w_c)  [last] y = Tanh(e)
}"""
ROUGH_TANH = """
import numpy as np
from opconform.worker import Adapter

class Rough(Adapter):
    name = "rough"
    ops = {"matmul": np.matmul, "tanh": lambda x: np.tanh(x) * 0.999}
"""
WRONG_IF_SYMBOLIC = """
import onnx
from opconform.adapters.onnxruntime import OnnxRuntimeAdapter

class Sized(OnnxRuntimeAdapter):
    name = "sized"

    def load(self, model, target):
        function, [x] = super().load(model, target), onnx.load_from_string(model).graph.input
        factor = 1.001 if x.type.tensor_type.shape.dim[0].dim_param else 1
        return lambda *arrays: function(*(it * factor for it in arrays))
"""


def printed(said, out):
    """The words of the first command that writes to this folder, from its verb on."""
    words = next(shlex.split(line) for line in said.splitlines() if line.endswith(f"--out reports/out/{out}"))
    return words[next(at for at, word in enumerate(words) if word in ("model", "repro")) :]


def run(*words):
    return CliRunner().invoke(main, words, catch_exceptions=False)


def case_tensors():
    return [np.load(path) for path in sorted(Path("out/cases").glob("*.npy"))]


def test_a_sound_runtime_passes_and_the_cases_gate_another_target(onnx_file, check_model):
    said, found = check_model(
        onnx_file(save_as_external_data=True, location="weights", size_threshold=64), *ORT, *SIZES
    )
    assert "46 of 46 computing nodes judged (100%), in 3 windows; 3 more work out sizes" in said
    assert [window.first for window in found.windows] == ["embed", "query", "up"]
    assert found.own_nodes
    assert all(0 < window.error < 1 and window.resolution < 1e-4 for window in found.windows)
    assert run("run", "out/cases", *ORT, "--mode", "graph-unoptimized", "--out", "again").exit_code == 0
    assert [record.status for record in read_results(Path("again")).records] == ["pass"] * 3


def test_windows_keep_the_symbolic_sizes_and_the_fusions_of_the_whole(onnx_file, check_model, monkeypatch):
    monkeypatch.setenv("FUSED", str(Path("ops").resolve()))
    check_model(onnx_file(), "-b", f"{Path(__file__).with_name('fusing.py')}:Fusing", *SIZES)
    assert {"BiasGelu", "FusedMatMul", "LayerNormalization"} <= set(Path("ops").read_text().split())
    assert onnx.load("ops.onnx").graph.input[0].type.tensor_type.shape.dim[1].dim_param == "length"


@pytest.mark.parametrize(
    ("fault", "nodes"),
    [
        ("epsilon", ["add_epsilon"]),
        ("tanh_gelu", ["erf"]),
        ("dropped_bias", ["value_bias"]),
        ("scale", ["softmax"]),
        ("fusion_in_halves", ["up", "up_bias"]),
        ("fusion_that_skips", ["add_mask", "softmax"]),
    ],
)
def test_a_planted_fault_is_blamed_on_its_nodes(onnx_file, check_model, monkeypatch, fault, nodes):
    monkeypatch.setenv("PLANTED", f"{fault} {nodes[-1]}")
    said, found = check_model(onnx_file(), *PLANTED, *SIZES, exits=1)
    assert [list(culprit.nodes) for culprit in found.culprits] == [nodes]
    [line] = [line for line in said.splitlines() if line.startswith("First wrong node")]
    assert all(f"{node} (" in line for node in nodes)


def test_a_crash_is_blamed_and_the_rest_is_judged(onnx_file, check_model, monkeypatch):
    monkeypatch.setenv("PLANTED", "crash bend")
    _, found = check_model(onnx_file(DENSE), *PLANTED, exits=1)
    assert [window.status for window in found.windows] == ["crash", "pass", "pass"]
    assert [culprit.nodes for culprit in found.culprits] == [("bend",)]


def test_what_only_the_own_nodes_show_is_replayed_from_an_excerpt(onnx_file, check_model, monkeypatch):
    monkeypatch.setenv("PLANTED", "fusion_in_halves bend_again")
    said, found = check_model(onnx_file(DENSE), *PLANTED, exits=1)
    onnx.checker.check_model(f"out/cases/{found.culprits[0].excerpt}.onnx", full_check=True)
    assert run(*(command := printed(said, "replay"))).exit_code == 1
    assert read_results(Path("reports/out/replay")).runs[0].footer.model.culprits[0].nodes == ("second", "bend_again")
    assert "choose another --out" in check_model(command[1], *ORT, exits=2)[0]

    Path("out/cases/mine.yaml").write_text("# mine")
    check_model(onnx_file(DENSE), *ORT)
    assert [path.name for path in Path("out/cases").iterdir() if "net_" not in path.name or "fault" in path.name] == [
        "mine.yaml"
    ]


def test_a_backend_that_reads_no_onnx_gets_the_translation_and_repro_works(onnx_file, check_model):
    Path("rough.py").write_text(ROUGH_TANH)
    said, found = check_model(onnx_file(DENSE), "-b", "rough.py", exits=1)
    assert not found.own_nodes
    assert [culprit.nodes for culprit in found.culprits] == [("bend",), ("bend_again",), ("last",)]
    outcome = run(*printed(said, "repro"), "--out", "repro")
    assert outcome.exit_code == 0, outcome.output
    assert "tanh" in next(Path("repro").glob("*.py")).read_text()


def test_a_baseline_that_knows_an_inaccurate_op_knows_the_windows_that_it_spoils(onnx_file, check_model):
    Path("rough.py").write_text(ROUGH_TANH)
    Path("known.yaml").write_text(
        "entries: [{pattern: tanh/*, status: fail, kind: wrong, class: accuracy, reason: A.}]"
    )
    _, found = check_model(onnx_file(DENSE), "-b", "rough.py", "--baseline", "known.yaml")
    assert len(found.culprits) == 3


@pytest.mark.usefixtures("without_hardmax")
def test_nodes_that_cannot_be_judged_are_listed_and_stop_nothing(onnx_file, check_model, monkeypatch):
    monkeypatch.setenv("PLANTED", "refusal declined")
    text = """odd (float[3, 16] x, float[16, 16] w_a) => (float[3, 16] y) {
      a = MatMul(x, w_a)  [unknown] b = Hardmax(a)  c = Exp(b)  [foreign] d = mine.LoadsCode(c)
      e = Tanh(d)  [declined] f = Sin(e)  y = MatMul(f, w_a)
    }"""
    said, found = check_model(onnx_file(text), *PLANTED)
    assert (found.judged, found.computing, found.invented) == (4, 7, 1)
    assert {it.op: it.nodes for it in found.unjudged} == {
        "Hardmax": ("unknown",),
        "mine.LoadsCode": ("foreign",),
        "Sin": ("declined",),
    }
    assert "Not judged: 1 × Sin, as declined: unsupported" in said


@pytest.mark.usefixtures("without_hardmax")
def test_a_model_with_no_reference_never_passes(onnx_file, check_model):
    _, found = check_model(onnx_file("g (float[3] x) => (float[3] y) { y = Hardmax(x) }"), *ORT, exits=3)
    assert (found.judged, found.computing) == (0, 1)


def test_empty_tensors_never_pass(onnx_file, check_model):
    path = onnx_file("g (float[n] x) => (float[n] y) { y = Tanh(x) }")
    assert check_model(path, *ORT, "--size", "n=0", exits=3)[1].judged == 0


def test_a_compiler_that_rejects_the_symbolic_sizes_gets_fixed_ones(onnx_file, check_model, monkeypatch):
    monkeypatch.setenv("PLANTED", "only_fixed_sizes softmax")
    assert check_model(onnx_file(), *PLANTED, *SIZES)[1].judged == 46


def test_a_node_that_any_result_would_pass_is_not_judged(onnx_file, check_model):
    text = "g (float[64] x) => (int32[64] y) <float huge = {1e30}> { a = Mul(x, huge)  [open] y = Cast<to = 6>(a) }"
    _, found = check_model(onnx_file(text), *ORT)
    assert (found.judged, [it.nodes for it in found.unjudged]) == (1, [("open",)])


def test_a_node_beyond_the_limits_of_a_graph_stops_nothing(onnx_file, check_model):
    text = """g (float[200, 1, 2] x, float[1, 6, 2] w_x, float[1, 6, 2] w_h) => (float[200, 1, 1, 2] y) {
      [long] h = GRU<hidden_size = 2>(x, w_x, w_h)  y = Tanh(h)
    }"""
    _, found = check_model(onnx_file(text), *ORT)
    assert (found.judged, [it.nodes for it in found.unjudged]) == (1, [("long",)])


@pytest.mark.parametrize(
    ("opset", "signature", "body"),
    [
        (11, "(float[2, 3, 4] x)", "a = Softmax(x)  b = Unsqueeze<axes = [0]>(a)  y = ReduceSum<axes = [1]>(b)"),
        (
            13,
            "(float[4, 16] x, float[16, 16] w_a)",
            """s = Constant<value_float = 0.02>()  z = Constant<value = int8 {3}>()
            xq = QuantizeLinear(x, s, z)  xd = DequantizeLinear(xq, s, z)
            wq = QuantizeLinear(w_a, s, z)  wd = DequantizeLinear(wq, s, z)
            p = MatMul(xd, wd)  pq = QuantizeLinear(p, s, z)  y = DequantizeLinear(pq, s, z)""",
        ),
        (
            17,
            "(float[1, 3, 8, 8] x, float[4, 3, 3, 3] w_k, float[4] w_b, float[5, 4] w_fc)",
            """v = Exp(w_b)  a = Conv<pads = [1, 1, 1, 1]>(x, w_k)  b = BatchNormalization(a, w_b, w_b, w_b, v)
            c = Relu(b)  d = MaxPool<kernel_shape = [2, 2]>(c)  e = GlobalAveragePool(d)  f = Flatten(e)
            y = Gemm<transB = 1>(f, w_fc)""",
        ),
        (
            13,
            "(float[1, 2, 5, 5] x, float[3, 2, 3, 3] w_k)",
            """xq, xs, xz = DynamicQuantizeLinear(x)  wq, ws, wz = DynamicQuantizeLinear(w_k)
            p = ConvInteger<pads = [1, 1, 1, 1]>(xq, wq, xz, wz)  y = Cast<to = 1>(p)""",
        ),
        (
            13,
            "(float[4, 16] x)",
            """s = Constant<value_float = 0.02>()  t = Constant<value_float = 0.03>()
            z = Constant<value = uint8 {100}>()  a = QuantizeLinear(x, s, z)
            b = com.microsoft.QLinearSigmoid(a, s, z, t, z)  c = com.microsoft.QLinearMul(a, s, z, b, t, z, s, z)
            d = com.microsoft.QLinearLeakyRelu<alpha = 0.3>(c, s, z, t, z)
            e = com.microsoft.QLinearAdd(d, t, z, a, s, z, t, z)  y = DequantizeLinear(e, t, z)""",
        ),
        (
            17,
            "(float[5, 2, 3] x, float[2, 16, 3] w_x, float[2, 16, 4] w_h, float[2, 32] w_b)",
            'a, h, c = LSTM<hidden_size = 4, direction = "bidirectional">(x, w_x, w_h, w_b)  y = Add(a, c)',
        ),
        (
            17,
            "(float[4, 16] x, float[16, 16] w_a)",
            "a = MatMul(x, w_a)  b = Relu(a)  c = NonZero(b)  d = Transpose(c)  y = GatherND(a, d)",
        ),
    ],
    ids=[
        "opset-11",
        "quantise-pairs",
        "convolution",
        "integer-convolution",
        "quantised-ops",
        "lstm",
        "shape-from-values",
    ],
)
def test_other_kinds_of_model_are_judged_whole(onnx_file, check_model, opset, signature, body):
    _, found = check_model(onnx_file(f"g {signature} => (float[] y) {{ {body} }}", opset=opset), *ORT)
    assert (found.judged, found.unjudged) == (found.computing, ())
    assert max(window.error for window in found.windows) < 0.9


def test_repeated_layers_are_compiled_once_if_their_weights_are_fed(onnx_file, check_model):
    said, found = check_model(onnx_file(DENSE), *ORT, "--feed-weights")
    assert (len(found.windows), found.programs) == (3, 1)
    assert "compiled as 1 program" in said


def test_random_weights_have_the_scale_and_none_of_the_values(onnx_file, check_model):
    path = onnx_file("g (float[2, 64] x, float[64, 64] w_a) => (float[2, 64] y) { y = MatMul(x, w_a) }")
    secret = onnx.numpy_helper.to_array(onnx.load(path).graph.initializer[0])
    check_model(path, *ORT)
    np.testing.assert_array_equal(case_tensors()[-1], secret)
    check_model(path, *ORT, "--random-weights")
    assert abs(np.corrcoef(case_tensors()[-1].ravel(), secret.ravel())[0, 1]) < 0.1
    assert case_tensors()[-1].std() == pytest.approx(secret.std(), rel=0.1)


def test_the_limit_on_tensors_stops_only_one_node_and_can_be_raised(onnx_file, check_model, monkeypatch):
    monkeypatch.setenv("OPCONFORM_MAX_ELEMENTS", "799")
    text = """g (int64[3] ids, float[50, 16] w_table, float[16, 4] w_a) => (float[3, 4] y) {
      e = Gather(w_table, ids)  y = MatMul(e, w_a)
    }"""
    said, found = check_model(onnx_file(text), *ORT)
    assert (found.judged, found.computing) == (1, 2)
    assert "beyond the limit of 799 elements, which OPCONFORM_MAX_ELEMENTS raises" in said
    monkeypatch.setenv("OPCONFORM_MAX_ELEMENTS", "2000")
    assert check_model(onnx_file(text), *ORT)[1].judged == 2


def test_of_like_faults_in_one_window_each_is_named_and_the_first_comes_first(onnx_file, check_model):
    Path("rough.py").write_text(ROUGH_TANH)
    text = "g (float[3, 16] x) => (float[3, 16] y) { [one] a = Tanh(x)  [two] b = Tanh(a)  [three] y = Tanh(b) }"
    _, found = check_model(onnx_file(text), "-b", "rough.py", exits=1)
    assert [it.nodes for it in found.culprits] == [("one",), ("two",), ("three",)]


@pytest.mark.usefixtures("without_hardmax")
def test_the_first_wrong_node_is_the_first_in_the_model_even_if_it_is_judged_last(onnx_file, check_model):
    Path("rough.py").write_text(ROUGH_TANH)
    text = """g (float[16, 16] x, float[16, 16] w_a) => (float[16, 16] y) {
      [early] a = Tanh(w_a)  b = Hardmax(a)  c = MatMul(x, b)  [late] d = Tanh(c)  y = MatMul(d, w_a)
    }"""
    _, found = check_model(onnx_file(text), "-b", "rough.py", exits=1)
    assert [it.nodes for it in found.culprits] == [("early",), ("late",)]


def test_of_two_nodes_that_crash_the_first_is_named_first(onnx_file, check_model):
    Path("rough.py").write_text(ROUGH_TANH.replace("np.tanh(x) * 0.999", "1 / 0"))
    text = "g (float[3, 16] x) => (float[3, 16] y) { [one] a = Tanh(x)  [two] y = Tanh(a) }"
    _, found = check_model(onnx_file(text), "-b", "rough.py", exits=1)
    assert [it.nodes for it in found.culprits] == [("one",), ("two",)]


def test_a_node_that_is_off_alone_but_not_in_its_window_is_not_blamed(onnx_file, check_model):
    ops = '"add": np.add, "exp": lambda x: np.exp(x) * 1.01, "tanh": lambda x: np.tanh(x) * 0.99999'
    Path("rough.py").write_text(ROUGH_TANH.replace('"tanh": lambda x: np.tanh(x) * 0.999', ops))
    text = """g (float[3, 16] x) => (float[3, 16] y) <float far = {40}> {
      [slight] a = Tanh(x)  b = Add(x, far)  [gross] c = Exp(b)  y = Add(a, c)
    }"""
    _, found = check_model(onnx_file(text), "-b", "rough.py", exits=1)
    assert [it.nodes for it in found.culprits] == [("gross",)]


def test_a_fault_that_needs_symbolic_sizes_has_them_in_its_case(onnx_file, check_model):
    Path("sized.py").write_text(WRONG_IF_SYMBOLIC)
    path = onnx_file("g (float[n, 300] x) => (float[n, 300] y) { [bend] y = Tanh(x) }")
    said, found = check_model(path, "-b", "sized.py:Sized", "--size", "n=2", exits=1)
    assert [it.case_fails for it in found.culprits] == [True]
    assert run(*printed(said, "repro")).exit_code == 0
    assert run("run", "out/cases", "-b", "sized.py:Sized", "--mode", "graph", "-k", "*fault*").exit_code == 1
    assert run(*printed(said, "rerun")).exit_code == 1
    assert [it.status for it in read_results(Path("reports/out/rerun")).records] == ["fail", "fail"]


def test_results_that_are_all_nan_never_pass(onnx_file, check_model):
    text = "g (float[3, 64] x, float[64, 4] w_a) => (float[3, 4] y) { a = Log(x)  [blind] y = MatMul(a, w_a) }"
    said, found = check_model(onnx_file(text), *ORT)
    assert (found.judged, [it.nodes for it in found.unjudged]) == (1, [("blind",)])
    assert "nothing but NaN" in said


@pytest.mark.parametrize("inverse", ["Reciprocal(root)", "Div(one, root)"])
def test_a_window_ends_after_a_normalisation_however_it_is_spelt(onnx_file, check_model, inverse):
    text = f"""g (float[3, 16] x, float[16, 16] w_a) => (float[3, 16] y) <float one = {{1}}> {{
      [square] s = Mul(x, x)  m = ReduceMean<axes = [1]>(s)  root = Sqrt(m)  r = {inverse}  n = Mul(x, r)
      [product] p = MatMul(n, w_a)  y = Add(p, x)
    }}"""
    assert [it.first for it in check_model(onnx_file(text), *ORT)[1].windows] == ["square", "product"]


def test_the_nodes_of_functions_are_judged_with_their_callers_attributes(onnx_file, check_model, monkeypatch):
    monkeypatch.setenv("PLANTED", "scale second/inner/bend")
    text = """g (float[3, 16] x, float[16, 16] w_a) => (float[3, 16] y) {
      [first] a = mine.Block<slope = 3.0>(x, w_a)  [second] y = mine.Block(a, w_a)
    }
    <domain: "mine", opset_import: ["": 17, "mine": 1]>
    Block <slope: float = 0.5> (x, w) => (y) { a = MatMul(x, w)  [inner] y = mine.Bend<k: float = @slope>(a) }
    <domain: "mine", opset_import: ["": 17]>
    Bend <k> (a, unused) => (x) { [bend] x = Elu<alpha: float = @k>(a) }"""
    _, found = check_model(onnx_file(text), *PLANTED, exits=1)
    assert (found.judged, found.computing) == (4, 4)
    assert [it.nodes for it in found.culprits] == [("second/inner/bend",)]
    excerpt = onnx.load(f"out/cases/{found.culprits[0].excerpt}.onnx")
    onnx.checker.check_model(excerpt, full_check=True)
    assert [(it.name, it.f) for it in excerpt.graph.node[0].attribute] == [("alpha", 0.5)]
    assert "alpha=3" in Path("out/cases/net_001.yaml").read_text()


@pytest.mark.parametrize(("flag", "wrong", "passed_over"), [(True, [("bend",)], "turn"), (False, [], "bend")])
def test_the_nodes_of_the_branch_that_is_taken_are_judged(
    onnx_file, check_model, monkeypatch, flag, wrong, passed_over
):
    monkeypatch.setenv("PLANTED", "scale bend")
    text = """g (bool flag, float[3] x) => (float[3] y) {
      [choose] a = If(flag) <
        then_branch = t () => (float[3] r) { [bend] r = Tanh(x) },
        else_branch = e () => (float[3] r) <float k = {2}> { [turn] r = Mul(x, k) }
      >
      y = Exp(a)
    }"""
    np.savez("in.npz", flag=flag, x=np.float32([1, 2, 3]))
    _, found = check_model(onnx_file(text), *PLANTED, "--inputs", "in.npz", exits=len(wrong))
    assert (found.judged, [it.nodes for it in found.culprits]) == (2, wrong)
    assert {it.nodes for it in found.unjudged} == {("choose",), (passed_over,)}


@pytest.mark.parametrize(("trips", "judged"), [(3, 2), (1001, 1)])
def test_the_backend_runs_a_loop_whatever_its_body_calls_its_tensors(onnx_file, check_model, trips, judged):
    text = """g (float[3] c0) => (float[3] y) <int64 n = {3}, bool go = {1}> {
      a = Loop(n, go, c0) <body = b (int64 i, bool c1, float[3] input_0) => (bool c2, float[3] r) {
        c2 = Identity(c1)  r = Add(input_0, c0)
      }>
      y = Exp(a)
    }"""
    text = text.replace("{3}", f"{{{trips}}}").replace("Exp", "Sin")
    _, found = check_model(onnx_file(text), *ORT)
    assert (found.judged, found.invented) == (judged, 0)
    assert ["unrolls to at most" in it.reason for it in found.unjudged] == [True] * (2 - judged)


def test_a_scan_is_judged_along_any_axis_and_in_either_direction(onnx_file, check_model):
    text = """g (float[2] h, float[2, 3] x, float[3, 2] z) => (float[2] last, float[2, 3] y) {
      last, y = Scan(h, x, z) <
        num_scan_inputs = 2, scan_input_axes = [1, 0], scan_input_directions = [1, 0],
        scan_output_axes = [-1], scan_output_directions = [1],
        body = b (float[2] s, float[2] p, float[2] q) => (float[2] t, float[2] row) <float k = {0.5}> {
          u = Mul(s, p)  t = Add(u, q)  row = Mul(t, k)
        }>
    }"""
    _, found = check_model(onnx_file(text), *ORT)
    assert (found.judged, found.unjudged) == (1, ())


UNTIL_SMALL = """g (float[2] x, float limit) => (float[2] y) <bool go = {1}> {
  [halve] y = Loop("", go, x) <body = b (int64 i, bool c, float[2] s) => (bool more, float[2] t) <float k = {0.3}> {
    t = Mul(s, k)  total = ReduceSum<keepdims = 0>(t)  more = Greater(total, limit)
  }>
}"""


@pytest.mark.parametrize(("limit", "judged"), [(0.5, 1), (0.9, 0)])
def test_a_loop_is_not_judged_where_rounding_decides_its_end(onnx_file, check_model, limit, judged):
    np.savez("in.npz", x=np.float32([4, 6]), limit=np.float32(limit))
    text = UNTIL_SMALL.replace("[halve] y", "a").replace("}>\n}", "}>  y = Exp(a) }")
    _, found = check_model(onnx_file(text), *ORT, "--inputs", "in.npz")
    assert found.judged == 1 + judged


def test_a_faulty_loop_is_named_and_its_excerpt_replays(onnx_file, check_model, monkeypatch):
    monkeypatch.setenv("PLANTED", "scale halve")
    np.savez("in.npz", x=np.float32([4, 6]), limit=np.float32(0.5))
    _, found = check_model(onnx_file(UNTIL_SMALL), *PLANTED, "--inputs", "in.npz", exits=1)
    assert [it.nodes for it in found.culprits] == [("halve",)]
    [excerpt] = Path().glob("**/*_fault1.onnx")
    onnx.checker.check_model(excerpt, full_check=True)
