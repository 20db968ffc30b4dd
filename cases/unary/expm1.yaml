op: expm1
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, 0, 0.5, 3]
    expected: [-0.8646647167633873, 0, 0.6487212707001282, 19.085536923187668]
    checks: [forward, grad]
    cotangent: 1
    expected_grad:
      x: [0.1353352832366127, 1, 1.6487212707001282, 20.085536923187668]

  - name: tiny
    dtypes: [float32]
    inputs:
      x: {tile: [1e-8], shape: [32]}
    expected: {tile: [1.000000005e-8], shape: [32]}

probes: [all]
