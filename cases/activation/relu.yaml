op: relu
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.5, 0.5, 3]
    expected: [0, 0, 0.5, 3]
    checks: [forward, grad]
    cotangent: 1
    expected_grad:
      x: [0, 0, 1, 1]

probes:
  - use: all
    inputs: {x: {points: [0]}}
