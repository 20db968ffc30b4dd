op: argmin
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {axis: 1}
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
    expected: [1, 2]

probes:
  - use: all
    attrs: {axis: -1}
