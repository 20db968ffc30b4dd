op: logit
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [0.125, 0.25, 0.5, 0.875]
    expected: [-1.9459101490553132, -1.0986122886681098, 0, 1.9459101490553132]

probes:
  - use: all
    inputs: {x: {range: [0.02, 0.98], points: [0, 0.5, 1]}}
