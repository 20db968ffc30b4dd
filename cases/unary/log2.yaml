op: log2
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [0.25, 1, 2, 9]
    expected: [-2, 0, 1, 3.169925001442312]

probes:
  - use: all
    inputs: {x: {range: [0.05, 8], points: [0, 1]}}
