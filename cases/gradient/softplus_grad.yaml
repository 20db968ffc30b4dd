op: softplus_grad
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
      dy: [1, -2, 0.5, 3]
    expected: [0.11920292202211756, -0.8756469982284038, 0.3112296656009273, 2.8577223804672998]

probes: [all]
