op: square
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [4, 0.0625, 0.25, 9]

probes: [all]
