op: elu_grad
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      y: [-0.75, -0.25, 0.5, 0.875]
      dy: [1, -2, 0.5, 3]
    expected: [0.25, -1.5, 0.5, 3]

probes:
  - use: all
    inputs: {y: {range: [-1, 3], domain: [-1, .inf], points: [0]}}
