op: cosh
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [3.7621956910836314, 1.0314130998795732, 1.1276259652063807, 10.067661995777765]

probes: [all]
