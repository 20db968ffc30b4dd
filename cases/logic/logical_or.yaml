op: logical_or
cases:
  - name: table
    tier: smoke
    dtypes: [bool]
    inputs:
      x: [false, false, true, true]
      y: [false, true, false, true]
    expected: [false, true, true, true]

probes: [all]
