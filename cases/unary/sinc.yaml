op: sinc
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2.5, 0, 0.25, 1.5]
    expected: [0.12732395447351627, 1, 0.9003163161571061, -0.2122065907891938]

probes:
  - use: all
    inputs: {x: {points: [0]}}
