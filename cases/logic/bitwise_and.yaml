op: bitwise_and
cases:
  - name: table
    tier: smoke
    dtypes: [int32]
    inputs:
      x: [12, -1, 5, -8]
      y: [10, 7, 0, -3]
    expected: [8, 7, 0, -8]

probes: [all]
