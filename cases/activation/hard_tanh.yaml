op: hard_tanh
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-1, -0.25, 0.5, 1]

probes:
  - use: all
    inputs: {x: {points: [-1, 1]}}
  - use: [ordinary, special-points]
    name: shifted
    dtypes: [float32]
    attrs: {min: -0.5, max: 2}
