op: bitwise_xor
cases:
  - name: table
    tier: smoke
    dtypes: [int32]
    inputs:
      x: [12, -1, 5, -8]
      y: [10, 7, 0, -3]
    expected: [6, -8, 5, 5]

probes: [all]
