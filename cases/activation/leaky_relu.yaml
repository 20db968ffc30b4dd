op: leaky_relu
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {alpha: 0.125}
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-0.25, -0.03125, 0.5, 3]

probes:
  - use: all
    attrs: {alpha: 0.125}
    inputs: {x: {points: [0]}}
  - use: [ordinary, special-points]
    name: steep
    dtypes: [float32]
    attrs: {alpha: 2.5}
