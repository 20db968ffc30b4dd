op: logical_xor
cases:
  - name: table
    tier: smoke
    dtypes: [bool]
    inputs:
      x: [false, false, true, true]
      y: [false, true, false, true]
    expected: [false, true, true, false]

probes: [all]
