op: fmod
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [7, -7, 7, -7]
      y: [3, 3, -3, -3]
    expected: [1, -1, 1, -1]

  - name: huge-quotient
    dtypes: [float32]
    inputs:
      x: {tile: [2e37], shape: [19]}
      y: {tile: [0.003], shape: [19]}
    expected: {tile: [0.002670972142368555], shape: [19]}

probes:
  - use: all
    inputs: {y: {nonzero: true}}
