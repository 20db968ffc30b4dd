op: neg
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [-3, 0, 2, 7]
    expected: [3, 0, -2, -7]

probes: [all]
