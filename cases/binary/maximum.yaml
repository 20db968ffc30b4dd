op: maximum
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, -2, 3], [4, 5, -6]]
      y: [2, -3, 3]
    expected: [[2, -2, 3], [4, 5, 3]]

probes: [all]
