op: cosine_similarity
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [[3, 4], [1, 0]]
      y: [[4, 3], [-2, 0]]
    expected: [0.96, -1]

  - name: broadcast
    description: The length of x is that of its four copies.
    inputs:
      x: [[1], [-2]]
      y: [[1, 1, 1, 1], [1, 2, 2, 4]]
    expected: [1, -0.9]

probes:
  - use: all
    attrs: {eps: 7.450580596923828e-9}  # 2**-27
  - use: small
    name: floored
    attrs: {eps: 0.25}
