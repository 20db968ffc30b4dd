op: logaddexp
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [0, 1, -3, 500]
      y: [0, 2, 4, 499]
    expected: [0.6931471805599453, 2.313261687518223, 4.000911466453775, 500.3132616875182]

  - name: far-apart
    dtypes: [float32]
    inputs:
      x: [-120]
      y: [0]
    checks: [gradgrad]

probes: [all]
