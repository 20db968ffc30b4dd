op: nan_to_num
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {nan: 7, posinf: 9, neginf: -9}
    inputs:
      x: [.nan, .inf, -.inf, 1.5]
    expected: [7, 9, -9, 1.5]

probes:
  - all
  - use: [nan, infinities]
    name: replaced
    attrs: {nan: 0.5, posinf: 1024, neginf: -96}
