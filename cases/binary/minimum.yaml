op: minimum
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, -2, 3], [4, 5, -6]]
      y: [2, -3, 3]
    expected: [[1, -3, 3], [2, -3, -6]]

probes: [all]
