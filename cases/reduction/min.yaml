op: min
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {axis: 0}
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
    expected: [1, -2, -6]

probes:
  - use: all
    attrs: {axis: -1}
