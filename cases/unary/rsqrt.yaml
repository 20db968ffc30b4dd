op: rsqrt
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [0.25, 1, 2, 9]
    expected: [2, 1, 0.7071067811865476, 0.3333333333333333]

probes:
  - use: all
    inputs: {x: {range: [0.05, 8], points: [0, 1]}}
