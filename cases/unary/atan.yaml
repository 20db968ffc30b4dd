op: atan
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-1.1071487177940904, -0.24497866312686414, 0.4636476090008061, 1.2490457723982544]

probes: [all]
