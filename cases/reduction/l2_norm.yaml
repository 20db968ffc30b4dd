op: l2_norm
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {axis: 1}
    inputs:
      x: [[3, -4], [5, 12]]
    expected: [5, 13]

probes:
  - use: all
    attrs: {axis: -1}
