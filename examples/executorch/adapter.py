"""ExecuTorch with its portable kernels, a runtime that opconform knows nothing of."""

from importlib.metadata import version

from executorch.exir import to_edge
from executorch.runtime import Runtime
from opconform.adapters.torch_program import TorchProgramAdapter


class ExecuTorch(TorchProgramAdapter):
    name = "executorch"

    def version(self):
        return version("executorch")

    def load(self, program, target):
        loaded = Runtime.get().load_program(to_edge(program).to_executorch().buffer)
        return lambda *tensors: loaded.load_method("forward").execute(tensors)
