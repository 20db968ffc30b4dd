op: logical_not
cases:
  - name: table
    tier: smoke
    dtypes: [bool]
    inputs:
      x: [true, false]
    expected: [false, true]

probes: [all]
