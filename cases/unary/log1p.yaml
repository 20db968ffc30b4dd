op: log1p
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-0.5, 0, 0.25, 3]
    expected: [-0.6931471805599453, 0, 0.22314355131420976, 1.3862943611198906]
    checks: [forward, grad]
    cotangent: 1
    expected_grad:
      x: [2, 1, 0.8, 0.25]

probes:
  - use: all
    inputs: {x: {range: [-0.9, 4], points: [-1]}}
