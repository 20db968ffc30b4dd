op: elu
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-0.8646647167633873, -0.22119921692859512, 0.5, 3]

probes:
  - use: all
    inputs: {x: {points: [0]}}
  - use: [ordinary, special-points]
    name: scaled
    dtypes: [float32]
    attrs: {alpha: 0.375}
