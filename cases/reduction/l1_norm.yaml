op: l1_norm
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {axis: 1}
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
    expected: [10, 15]

probes:
  - use: all
    attrs: {axis: -1}
