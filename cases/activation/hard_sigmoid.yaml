op: hard_sigmoid
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-4, -1.5, 0.75, 5]
    expected: [0, 0.25, 0.625, 1]

probes:
  - use: all
    inputs: {x: {points: [-3, 3]}}
