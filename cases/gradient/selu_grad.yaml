op: selu_grad
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      y: [-0.75, -0.25, 0.5, 0.875]
      dy: [1, -2, 0.5, 3]
    expected: [1.0080993408473768, -3.0161986816947537, 0.5253504936777402, 3.1521029620664414]

probes:
  - use: all
    inputs: {y: {range: [-1.75, 3], domain: [-1.75, .inf], points: [0]}}
