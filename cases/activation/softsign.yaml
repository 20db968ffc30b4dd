op: softsign
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-0.6666666666666666, -0.2, 0.3333333333333333, 0.75]

probes: [all]
