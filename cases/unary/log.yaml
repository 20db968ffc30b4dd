op: log
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [0.25, 1, 2, 9]
    expected: [-1.3862943611198906, 0, 0.6931471805599453, 2.1972245773362196]

probes:
  - use: all
    inputs: {x: {range: [0.05, 8], points: [0, 1]}}
