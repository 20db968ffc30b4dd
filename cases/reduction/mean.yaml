op: mean
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    attrs: {axis: 1}
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
    expected: [2, 1]

  - name: of-nothing
    dtypes: [float32]
    inputs:
      x: {tile: [0], shape: [0, 3]}
    expected: .nan

probes:
  - use: all
    attrs: {axis: -1}
