op: sqrt
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [0.25, 1, 2, 9]
    expected: [0.5, 1, 1.4142135623730951, 3]

probes:
  - use: all
    inputs: {x: {range: [0.05, 8], points: [0, 1]}}
