op: hypot
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [3, -5, 1, 0]
      y: [4, 12, -1, -2]
    expected: [5, 13, 1.4142135623730951, 2]

probes: [all]
