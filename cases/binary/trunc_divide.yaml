op: trunc_divide
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [7, -7, 7, -7]
      y: [2, 2, -2, -2]
    expected: [3, -3, -3, 3]

  - name: past-float32
    dtypes: [int32]
    inputs:
      x: [123456789]
      y: [1]
    expected: [123456789]

probes:
  - use: all
    inputs: {y: {nonzero: true}}
