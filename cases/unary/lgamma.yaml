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
    without: [nan, infinities, extremes, positions]
    inputs: {x: {domain: [-1024, .inf], points: [-1, 0, 1, 2]}}
  - use: [nan, infinities, extremes, positions, large]
    name: anywhere
    checks: [forward]
  # Some libraries take a step for every unit below zero, so each of these can cost a whole time-out.
  - use: large
    name: anywhere
    tier: full
    dtypes: [float64]
    checks: [grad, gradgrad]
