op: sigmoid_grad
cases:
  - name: table-3x3
    tier: smoke
    dtypes: [float32]
    inputs:
      y:  [[[[-1, 1, 2], [1, -1, 1], [2, 1, -1]]]]
      dy: [[[[-11, 2, 4], [-1, 1, -1], [-4, 4, -4]]]]
    expected: [[[[22, 0, -8], [0, -2, 0], [8, 0, 8]]]]
    tolerance: {atol: 1e-6}

  - name: table-3
    tier: smoke
    dtypes: [float32]
    inputs:
      y:  [2, 0.5, 1]
      dy: [-1, 1, 6]
    expected: [2, 0.25, 0]
    tolerance: {rtol: 1e-6, atol: 1e-6}
    kernels:  # the first target pattern that matches counts
      tensorflow/xla/ipu*: ["__seed*", "SigmoidGrad/*/NonLinearityGrad*"]
      tensorflow/xla/cpu: ["SigmoidGrad/*"]
      tensorflow/eager/*: [SigmoidGrad]
      tensorflow/graph/*: [SigmoidGrad]
      torch/eager/*: ["aten::sigmoid_backward"]
      torch/graph/cpu: ["cpp_fused_sigmoid_backward*"]
      mindspore/*/cpu: [SigmoidGrad]
      jax/eager/cpu: ["*subtract*", "*multiply*"]
      jax/graph/cpu: ["*multiply*fusion"]
      onnxruntime/*/cpu: [Mul, Sub]
      tvm/graph/*: ["multiply*", "subtract*"]
      tvm/te/*: [T_multiply, T_subtract]
      openvino/*: ["*/*"]  # a layer and its implementation, which differ between instruction sets
      ngraph/*: [NGraphEncapsulate]

  - name: uniform-10x3x15
    tier: smoke
    dtypes: [float32]
    inputs:
      y:  {uniform: [1, 15], shape: [10, 3, 15], seed: 0}
      dy: {uniform: [-3, 10], shape: [10, 3, 15], seed: 1}
    tolerance: {rtol: 1e-5, atol: 1e-8}

  - name: derivative
    tier: smoke
    dtypes: [float32]
    inputs:
      y:  [0.25, 0.75, 2]
      dy: [1, -2, 0.5]
    checks: [grad]
    cotangent: [0.5, 1, -2]
    expected_grad:
      y:  [0.25, 1, 3]
      dy: [0.09375, 0.1875, 4]

  - name: derivative
    description: Gradients are conjugated, although the op itself conjugates nothing.
    tier: smoke
    dtypes: [complex64]
    inputs:
      y:  [0.3+0.2j]
      dy: [1-2j]
    checks: [grad]
    cotangent: [0.7+0.1j]
    expected_grad:
      y:  [-0.4+0.8j]
      dy: [0.183-0.031j]

probes:
  - use: all
    inputs: {y: {range: [0, 1]}}
