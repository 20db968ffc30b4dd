op: all
cases:
  - name: table
    tier: smoke
    dtypes: [bool]
    attrs: {axis: 1}
    inputs:
      x: [[true, true], [true, false], [false, false]]
    expected: [true, false, false]

probes:
  - use: all
    attrs: {axis: -1}
