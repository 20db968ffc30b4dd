op: lgamma
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-1.5, 0.5, 3, 9]
    expected: [0.860047015376481, 0.5723649429247001, 0.6931471805599453, 10.60460290274525]

probes:
  - use: all
    inputs: {x: {points: [-1, 0, 1, 2]}}
