op: atan2
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [1, 1, -1, -3]
      y: [2, -2, -2, 0]
    expected: [0.4636476090008061, 2.677945044588987, -2.677945044588987, -1.5707963267948966]

probes: [all]
