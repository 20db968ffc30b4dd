op: add
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, -2, 3], [4, 5, -6]]
      y: [10, 20, -3]
    expected: [[11, 18, 0], [14, 25, -9]]

probes: [all]
