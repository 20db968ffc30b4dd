op: reciprocal
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-0.5, -4, 2, 0.3333333333333333]

probes: [all]
