op: relu_grad
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
      dy: [1, -2, 0.5, 3]
    expected: [0, 0, 0.5, 3]

probes:
  - use: all
    inputs: {x: {points: [0]}}
