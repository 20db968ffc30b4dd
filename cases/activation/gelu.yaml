op: gelu
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, 0, 0.5, 3]
    expected: [-0.04550026389635842, 0, 0.34573123063700656, 2.99595030590511]
    checks: [forward, grad]
    cotangent: 1
    expected_grad:
      x: [-0.0852318010781969, 0.5, 0.8674951246561629, 1.011945647204184]

probes: [all]
