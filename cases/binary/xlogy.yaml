op: xlogy
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [0, 0, 2, -3]
      y: [0, 4, 4, 0.5]
    expected: [0, 0, 2.772588722239781, 2.0794415416798357]

  - name: zero-times-log
    dtypes: [float64]
    inputs:
      x: [0]
      y: [4]
    checks: [gradgrad]
    cotangent: 1

probes:
  - use: all
    inputs: {y: {range: [0.05, 8], points: [1]}}
