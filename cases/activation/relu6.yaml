op: relu6
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-1, 0.5, 6, 7]
    expected: [0, 0.5, 6, 6]

probes:
  - use: all
    inputs: {x: {range: [-2, 8], points: [0, 6]}}
