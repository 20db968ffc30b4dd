op: celu
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {alpha: 1.5}
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-1.10460429282641, -0.2302774126640789, 0.5, 3]

probes:
  - use: all
    attrs: {alpha: 1.5}
    inputs: {x: {points: [0]}}
  - use: [ordinary, special-points]
    name: default
    dtypes: [float32]
