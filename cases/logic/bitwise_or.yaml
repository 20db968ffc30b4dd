op: bitwise_or
cases:
  - name: table
    tier: smoke
    dtypes: [int32]
    inputs:
      x: [12, -1, 5, -8]
      y: [10, 7, 0, -3]
    expected: [14, -1, 5, -3]

probes: [all]
