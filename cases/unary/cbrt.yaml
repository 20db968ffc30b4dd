op: cbrt
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-8, -0.25, 1, 3]
    expected: [-2, -0.6299605249474366, 1, 1.4422495703074083]

probes: [all]
