op: equal
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [1, 2, 3, -1]
      y: [2, 2, 2, 1]
    expected: [false, true, false, false]

probes: [all]
