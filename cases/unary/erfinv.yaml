op: erfinv
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-0.75, 0, 0.25, 0.5]
    expected: [-0.8134198475976185, 0, 0.2253120550121781, 0.4769362762044699]

probes:
  - use: all
    inputs: {x: {range: [-0.98, 0.98], points: [-1, 1]}}
