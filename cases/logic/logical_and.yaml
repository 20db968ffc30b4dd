op: logical_and
cases:
  - name: table
    tier: smoke
    dtypes: [bool]
    inputs:
      x: [false, false, true, true]
      y: [false, true, false, true]
    expected: [false, false, false, true]

probes: [all]
