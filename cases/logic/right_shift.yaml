op: right_shift
cases:
  - name: table
    tier: smoke
    dtypes: [int32]
    inputs:
      x: [1, 49, -5]
      y: [0, 4, 1]
    expected: [1, 3, -3]

probes:
  - use: all
    inputs: {y: {range: [0, 7], domain: [0, 7]}}
  - use: [ordinary, full-range]
    name: far
    dtypes: [int32, int64, uint32, uint64]
    inputs: {y: {range: [8, 31], domain: [0, 31]}}
  - use: integer-limits
    name: any-count
