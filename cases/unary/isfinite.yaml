op: isfinite
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [.nan, .inf, -.inf, 0, 3]
    expected: [false, false, false, true, true]

probes: [all]
