op: lerp
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [1, 1, 1, -2]
      y: [5, 5, 5, 2]
      weight: [0, 0.25, 1, 1.5]
    expected: [1, 2, 5, 4]

probes:
  - use: all
    inputs: {weight: {range: [-0.5, 1.5], domain: [-2, 2], points: [0.5]}}
