"""The base for runtimes that take exported programs, with torch's own interpreter as the runtime."""

import pytest

from opconform.worker.loading import load_adapter
from opconform.worker.script.sources import source_of

torch = pytest.importorskip("torch")

from opconform.adapters.torch_program import TorchProgramAdapter  # noqa: E402

INPUTS = "x: {uniform: [-2, 2], shape: [3, 4]}, w: {uniform: [-1, 1], shape: [4, 5], constant: true}"
SIZED = "x: {uniform: [-2, 2], shape: [n, 4]}"


class Interpreter(TorchProgramAdapter):
    name = "interpreter"
    programs = []

    def load(self, program, target):
        self.programs = [*self.programs, program]
        return program.module()


class Sized(Interpreter):
    abilities = ("constants", "sizes")


def statuses(verdicts):
    return [verdict.status.value for verdict in verdicts]


def test_a_graph_is_one_program_that_holds_its_constants_and_changes_no_input(judged):
    adapter, graph = Interpreter(), "x[1:] = x[:-1]\nx += 1\nreturn relu(x @ w) * 0.5, x"
    verdicts = judged(adapter, graph, INPUTS, mode="graph", more="checks: [forward, grad]")
    assert statuses(verdicts) == ["pass", "unsupported"]
    [program] = adapter.programs
    assert len(program.graph_signature.user_inputs) == 1
    assert [tuple(constant.shape) for constant in program.constants.values()] == [(4, 5)]
    program.module()(x := torch.zeros(3, 4))
    assert not x.any()


@pytest.mark.parametrize(("scale", "status"), [(1, "pass"), (1.01, "fail")])
def test_what_the_runtime_returns_is_judged_and_may_be_arrays(judged, scale, status):
    class Scaled(Interpreter):
        def load(self, program, target):
            return lambda x: [scale * result.numpy() for result in program.module()(x)]

    assert statuses(judged(Scaled(), "return x @ w", INPUTS, mode="graph")) == [status]


def test_sizes_are_symbolic_only_when_it_says_so(judged):
    adapter, case = Sized(), {"mode": "graph", "more": "sizes: {n: [1, 3, 7, 20]}"}
    assert statuses(judged(Interpreter(), "return softmax(x, axis=0)", SIZED, **case)) == ["unmapped"]
    assert statuses(judged(adapter, "return softmax(x, axis=0)", SIZED, **case)) == ["pass"]
    assert [len(program.range_constraints) for program in adapter.programs] == [0, 1]


def test_a_size_that_torch_excludes_is_not_blamed_on_the_runtime(judged):
    more = "sizes: {n: [6, 2, 3, 9]}"
    assert statuses(judged(Sized(), "return x[1:] + x[:-1]", SIZED, mode="graph", more=more)) == ["pass"]


def test_a_size_that_torch_always_fixes_does_not_pass_for_symbolic(judged):
    class Fixing(Sized):
        ops = {"tanh": lambda x: x.tanh().reshape(int(x.shape[0]), 4)}

    verdicts = judged(Fixing(), "return tanh(x)", SIZED, mode="graph", more="sizes: {n: [3, 5]}")
    assert statuses(verdicts) == ["unsupported"]


def test_what_torch_cannot_export_is_unsupported_and_what_the_runtime_raises_is_not(judged):
    class Branching(Interpreter):
        ops = {"tanh": lambda x: x if x.sum() > 0 else -x}

    class Raising(Interpreter):
        def load(self, program, target):
            raise RuntimeError("it broke")

    verdicts = [judged(kind(), "return tanh(x)", "x: [1, 2]", mode="graph")[0] for kind in (Branching, Raising)]
    assert statuses(verdicts) == ["unsupported", "error"]


PLAIN = """
from opconform.adapters.torch_program import TorchProgramAdapter

class Plain(TorchProgramAdapter):
    name = "plain"
    abilities = ("constants", "sizes")

    def load(self, program, target):
        return program.module()
"""


@pytest.fixture
def load(tmp_path_factory):
    (path := tmp_path_factory.mktemp("adapter") / "plain.py").write_text(PLAIN)
    yield lambda backend: load_adapter(str(path))
    source_of.cache_clear()  # every adapter's file is imported under one name


@pytest.mark.parametrize("sizes", [(), (3, 5)])
def test_a_repro_script_stands_alone(graph_scripts, sizes):
    assert graph_scripts("torch", "graph", sizes=sizes)


def test_control_flow_is_exported_as_torchs_own(judged):
    adapter, graph = Interpreter(), "while sum(x * x) < 100:\n  x = x * 2\nreturn x @ w"
    assert statuses(judged(adapter, graph, INPUTS, mode="graph")) == ["pass"]
    assert torch.ops.higher_order.while_loop in [node.target for node in adapter.programs[0].graph.nodes]
