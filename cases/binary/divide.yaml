op: divide
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [1, -3, 7, 0]
      y: [4, 2, 3, 5]
    expected: [0.25, -1.5, 2.3333333333333335, 0]

probes: [all]
