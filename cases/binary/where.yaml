op: where
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      condition: [true, false, true]
      x: [[1, -2, 3], [4, 5, -6]]
      y: [7, 8, 9]
    expected: [[1, 8, 3], [4, 8, -6]]

probes: [all]
