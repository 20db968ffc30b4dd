op: isnan
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [.nan, .inf, -.inf, 0, 3]
    expected: [true, false, false, false, false]

probes: [all]
