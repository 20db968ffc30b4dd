op: ceil
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2.5, -1.5, -0.75, 0.5, 1.5, 2.25, 3]
    expected: [-2, -1, 0, 1, 2, 3, 3]

probes:
  - use: all
    inputs: {x: {points: [-1, 0.5, 2, 2.5]}}
