op: squared_difference
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, -2, 3], [4, 5, -6]]
      y: [2, 1, -1]
    expected: [[1, 9, 16], [4, 16, 25]]

probes: [all]
