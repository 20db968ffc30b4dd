op: remainder
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [7, -7, 7, -7]
      y: [3, 3, -3, -3]
    expected: [1, 2, -2, -1]

  - name: huge-quotient
    dtypes: [float32]
    inputs:
      x: {tile: [3e12], shape: [16]}
      y: {tile: [7], shape: [16]}
    expected: {tile: [2], shape: [16]}

probes:
  - use: all
    inputs: {y: {nonzero: true}}
