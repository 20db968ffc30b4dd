op: logsumexp
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {axis: 1}
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
    expected: [7.002598782219121, 5.313273897365323]

probes:
  - use: all
    attrs: {axis: -1}
