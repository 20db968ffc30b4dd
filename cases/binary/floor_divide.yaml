op: floor_divide
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [7, -7, 7, -7]
      y: [2, 2, -2, -2]
    expected: [3, -4, -4, 3]

probes:
  - use: all
    inputs: {y: {nonzero: true}}
