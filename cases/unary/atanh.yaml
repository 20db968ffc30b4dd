op: atanh
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-0.75, 0, 0.25, 0.5]
    expected: [-0.9729550745276566, 0, 0.25541281188299536, 0.5493061443340549]

probes:
  - use: all
    inputs: {x: {range: [-0.98, 0.98], points: [-1, 1]}}
