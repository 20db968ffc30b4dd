import pytest

import opconform

torch = pytest.importorskip("torch")


class HalvedBackward(torch.autograd.Function):
    @staticmethod
    def forward(context, x):
        context.save_for_backward(y := torch.tanh(x))
        return y

    @staticmethod
    def backward(context, g):
        return g * (1 - context.saved_tensors[0] ** 2) / 2


def kinds_that_ran(results):
    return {record.id.rpartition("/")[2] for record in results.records if record.status.executed}


def test_a_gradient_is_checked_if_there_is_one():
    choices = {"like": "tanh", "backend": "torch", "dtypes": [torch.float32], "exclude": "*/[!o]*/*/*"}
    threads = torch.get_num_threads()
    assert kinds_that_ran(opconform.check(torch.tanh, **choices)) == {"forward", "grad"}
    assert kinds_that_ran(opconform.check(lambda x: torch.tanh(x.detach()), **choices)) == {"forward"}
    assert torch.get_num_threads() == threads
    with pytest.raises(AssertionError, match="float32/grad"):
        opconform.check(HalvedBackward.apply, **choices)
    with pytest.raises(AssertionError, match="float32/grad"):
        opconform.check(lambda x: torch.tanh(x.detach()), checks="grad", **choices)
