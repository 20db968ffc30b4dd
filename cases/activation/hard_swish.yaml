op: hard_swish
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-4, -1.5, 0.75, 5]
    expected: [0, -0.375, 0.46875, 5]

probes:
  - use: all
    inputs: {x: {points: [-3, 3]}}
