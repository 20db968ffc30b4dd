op: selu
cases:
  - name: table-2x5
    tier: smoke
    dtypes: [float16, float32, float64]
    inputs: &around-zero
      x: [[-0.9, -0.7, -0.5, -0.3, -0.1], [0.1, 0.3, 0.5, 0.7, 0.9]]
    tolerance:
      float16: {rtol: 1e-3, atol: 1e-3}
      float32: {rtol: 1e-6, atol: 1e-6}
      float64: {rtol: 1e-6, atol: 1e-6}

  - name: gradient-2x5
    tier: smoke
    dtypes: [float64]
    inputs: *around-zero
    checks: [grad, gradcheck]
    cotangent: 1
    step: 1e-3
    tolerance: {atol: 1e-6}

  - name: second-order-2x5
    description: With a step of 1e-3, rounding alone would use three quarters of the tolerance.
    tier: smoke
    dtypes: [float32]
    inputs: *around-zero
    checks: [gradgrad, gradgradcheck]
    cotangent: 1
    step: 0.0078125
    tolerance: {atol: 1e-4}

  - name: table
    dtypes: [float32, float64]
    inputs:
      x: [-3, -1, 0.5, 2]
    expected: [-1.670568728767112, -1.1113307378125628, 0.5253504936777402, 2.101401974710961]
    checks: [forward, grad]
    cotangent: 1
    expected_grad:
      x: [0.08753061208026489, 0.6467686030348141, 1.0507009873554805, 1.0507009873554805]

probes:
  - use: all
    inputs: {x: {points: [0]}}
