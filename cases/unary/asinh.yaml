op: asinh
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-1.4436354751788103, -0.24746646154726346, 0.48121182505960347, 1.8184464592320668]

probes: [all]
