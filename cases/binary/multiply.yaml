op: multiply
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, -2, 3], [4, 5, -6]]
      y: [10, 2, -3]
    expected: [[10, -4, -9], [40, 10, 18]]

probes: [all]
