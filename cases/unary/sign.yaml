op: sign
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [-3, 0, 2, 7]
    expected: [-1, 0, 1, 1]

probes:
  - use: all
    inputs: {x: {points: [0]}}
