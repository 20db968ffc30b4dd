op: any
cases:
  - name: table
    tier: smoke
    dtypes: [bool]
    attrs: {axis: 1}
    inputs:
      x: [[true, true], [true, false], [false, false]]
    expected: [true, true, false]

probes:
  - use: all
    attrs: {axis: -1}
