"""ONNX Runtime, with a fault in one node of whatever model it gets. PLANTED has the fault's name and the node's."""

import math
import os

import numpy as np
import onnx
from onnx import helper, numpy_helper
from opconform.adapters.onnxruntime import OnnxRuntimeAdapter


class Planted(OnnxRuntimeAdapter):
    name = "planted"

    def load(self, model, target):
        fault, _, name = os.environ["PLANTED"].partition(" ")
        proto = onnx.ModelProto.FromString(model)
        for node in [it for it in proto.graph.node if it.name == name]:
            getattr(Rewrite(proto.graph, node), fault)()
        return super().load(proto.SerializeToString(), target)


class Rewrite:
    def __init__(self, graph, node):
        self.graph, self.node = graph, node
        self.constants = {it.name for it in graph.initializer}
        self.giver = next((it for it in graph.node if {*it.output} & {*node.input}), None)

    def epsilon(self):
        if self.node.op_type == "Add":
            self.node.input[1] = self._number(1e-5)
        for attribute in self.node.attribute:
            attribute.f = 1e-5 if attribute.name == "epsilon" else attribute.f

    def tanh_gelu(self):
        """The node is the erf of x / sqrt(2)."""
        [u] = self.node.input
        cubic = self._before("Mul", self._before("Pow", u, self._number(3)), self._number(2 * 0.044715))
        self._becomes("Tanh", self._before("Mul", self._before("Add", u, cubic), self._number(2 / math.sqrt(math.pi))))

    def dropped_bias(self):
        self._becomes("Identity", *(it for it in self.node.input if it not in self.constants))

    def scale(self):
        right = self._before(self.node.op_type, *self.node.input, attributes=self.node.attribute)
        self._becomes("Mul", right, self._number(1.001))

    def fusion_in_halves(self):
        """Fused with the node before it, it gets that one's result in float16."""
        if self.giver:
            narrow = self._before("Cast", self.giver.output[0], attributes=[helper.make_attribute("to", 10)])
            self._reads(self._before("Cast", narrow, attributes=[helper.make_attribute("to", 1)]))

    def fusion_that_skips(self):
        """Fused with the node before it, it forgets what that one does."""
        if self.giver:
            self._reads(self.giver.input[0])

    def crash(self):
        os._exit(1)

    def only_fixed_sizes(self):
        if self.graph.input[0].type.tensor_type.shape.dim[0].dim_param:
            raise ValueError("the sizes do not fit")

    def refusal(self):
        raise NotImplementedError("no kernel")

    def _number(self, value):
        self.graph.initializer.append(numpy_helper.from_array(np.float32(value), f"planted {value}"))
        return f"planted {value}"

    def _before(self, op, *inputs, attributes=()):
        node = helper.make_node(op, inputs, [f"planted_{len(self.graph.node)}"])
        node.attribute.extend(attributes)
        self.graph.node.insert(list(self.graph.node).index(self.node), node)
        return node.output[0]

    def _becomes(self, op, *inputs):
        self.node.CopyFrom(helper.make_node(op, inputs, list(self.node.output), self.node.name))

    def _reads(self, name):
        self.node.input[list(self.node.input).index(self.giver.output[0])] = name
