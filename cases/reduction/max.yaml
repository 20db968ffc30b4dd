op: max
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {axis: 0}
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
    expected: [4, 5, 7]

  - name: all-nan
    dtypes: [float32]
    inputs:
      x: [.nan, .nan, .nan]
    expected: .nan

probes:
  - use: all
    attrs: {axis: -1}
