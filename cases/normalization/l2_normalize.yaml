op: l2_normalize
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [[3, -4], [0, 2]]
    expected: [[0.6, -0.8], [0, 1]]

probes:
  - use: all
    attrs: {eps: 9.094947017729282e-13}  # 2**-40
  - use: small
    name: floored
    attrs: {eps: 0.25}
