op: asin
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-0.75, 0, 0.25, 0.5]
    expected: [-0.848062078981481, 0, 0.25268025514207865, 0.5235987755982989]

probes:
  - use: all
    inputs: {x: {range: [-0.98, 0.98], points: [-1, 1]}}
