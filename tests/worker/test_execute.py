import numpy as np
import pytest

from opconform.worker import Adapter, Fallback, Target, Tensor, composed
from opconform.worker.execute import execute
from opconform.worker.loading import BadAdapter, load_adapter
from opconform.worker.messages import Call


def raising(error):
    def binding(x):
        raise error

    return binding


class Compiler(Adapter):
    name = "compiler"
    ops = {
        "scale": lambda x, by: x * by,
        "plain": composed(lambda x: x + 1),
        "in_place": lambda x: np.negative(x, out=x),
        "broken": raising(ValueError("no")),
        "refused": raising(NotImplementedError("no")),
        "elsewhere": raising(Fallback("on the host")),
    }
    compiled = 0

    def batch_size(self, target):
        return 8

    def compile(self, function, examples, target):
        self.compiled += 1
        return function


def call(op, value=1.0, needed=(), **attrs):
    return Call(op, (Tensor.of([value]),), (0,), attrs, needed)


def answers(adapter, calls, **settings):
    replies = dict(execute(adapter, calls, Target("graph", "cpu"), **settings))
    return [replies[position] for position in range(len(calls))]


@pytest.mark.parametrize(("batch", "compilations"), [(True, 2), (False, 16)])
def test_programs_are_compiled_once_and_together(batch, compilations):
    adapter = Compiler()
    pairs = [(value, by) for by in range(16) for value in range(1, 2 + by % 3)]
    replies = answers(adapter, [call("scale", float(value), by=by) for value, by in pairs], batch=batch)
    assert [reply.outputs[0].data.item() for reply in replies] == [value * by for value, by in pairs]
    assert adapter.compiled == compilations


def test_each_program_of_a_batch_gets_its_own_outcome():
    replies = answers(Compiler(), [call(op, by=2) for op in [*Compiler.ops, "unknown"]])
    assert [reply.outcome for reply in replies] == ["ok", "ok", "ok", "error", "unsupported", "fallback", "unmapped"]
    assert [reply.route for reply in replies[:2]] == ["native", "composed"]
    assert [reply.mutated for reply in replies[:3]] == [(), (), (0,)]


def test_a_binding_may_lack_an_attribute_that_is_at_its_default():
    replies = answers(Compiler(), [call("plain", axis=0), call("plain", needed=("axis",), axis=1)])
    assert [reply.outcome for reply in replies] == ["ok", "unmapped"]


def test_a_file_with_several_adapters_must_name_one(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", [])
    path = tmp_path / "two.py"
    path.write_text("from opconform.worker import Adapter\nclass A(Adapter): name = 'a'\nclass B(Adapter): name = 'b'")
    assert load_adapter(f"{path}:B").name == "b"
    with pytest.raises(BadAdapter, match="it has A, B"):
        load_adapter(str(path))


@pytest.mark.parametrize(
    ("raised", "ops", "kept"),
    [
        ("internal compiler error", ["plain", "scale"], 1),
        ("internal compiler error", ["plain", "broken"], 0),
        ("device lost", ["plain", "broken"], 1),
    ],
)
def test_an_error_that_only_a_batch_raises_is_kept(raised, ops, kept):
    class Fragile(Compiler):
        def function(self, programs):
            if len(programs) > 1:
                raise RuntimeError(raised)
            return super().function(programs)

    errors = [reply.batch_error for reply in answers(Fragile(), [call(op, by=2) for op in ops]) if reply.batch_error]
    assert errors == [f"RuntimeError: {raised} (with {', '.join(ops)})"] * kept


def test_a_binding_may_be_composed_only_with_some_input_or_attribute():
    adapter = Compiler()
    adapter.ops = {"shift": composed(lambda x, bias=0, *, by=1: x * by + bias, only_with=["bias", "by"])}
    biased = Call("shift", (Tensor.of([1.0]),) * 2, (0, 1))
    replies = answers(adapter, [call("shift", by=1), call("shift", needed=("by",), by=2), biased])
    assert [reply.route for reply in replies] == ["native", "composed", "composed"]
