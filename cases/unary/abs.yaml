op: abs
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [-3, 0, 2, 7]
    expected: [3, 0, 2, 7]

  - name: modulus
    dtypes: [complex64]
    inputs:
      x: [3-4j]
    expected: [5]

probes:
  - use: all
    inputs: {x: {points: [0]}}
