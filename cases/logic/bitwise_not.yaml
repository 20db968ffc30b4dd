op: bitwise_not
cases:
  - name: table
    tier: smoke
    dtypes: [int32]
    inputs:
      x: [0, -1, 5]
    expected: [-1, 0, -6]

probes: [all]
