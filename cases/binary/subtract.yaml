op: subtract
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, -2, 3], [4, 5, -6]]
      y: [10, 20, -3]
    expected: [[-9, -22, 6], [-6, -15, -3]]

probes: [all]
