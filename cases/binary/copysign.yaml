op: copysign
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [1, -2, 3, -4]
      y: [-5, 6, -0.0, 0]
    expected: [-1, 2, -3, 4]

probes: [all]
