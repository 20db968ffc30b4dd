op: hard_shrink
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-2, 0, 0, 3]

probes:
  - use: all
    inputs: {x: {points: [-0.5, 0.5]}}
  - use: [ordinary, special-points]
    name: wide
    dtypes: [float32]
    attrs: {threshold: 2}
