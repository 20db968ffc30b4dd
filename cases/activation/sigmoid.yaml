op: sigmoid
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, 0, 0.5, 3]
    expected: [0.11920292202211756, 0.5, 0.6224593312018546, 0.9525741268224333]
    checks: [forward, grad]
    cotangent: 1
    expected_grad:
      x: [0.10499358540350652, 0.25, 0.2350037122015945, 0.04517665973091213]

  - name: derivatives
    tier: smoke
    dtypes: [float32]
    inputs:
      x: [-3, -0.5, 0, 0.3, 2]
    checks: [grad, gradgrad]

  - name: derivatives
    tier: smoke
    dtypes: [complex64]
    inputs:
      x: [0.3+0.2j, -1+0.5j, 2-1j]
    checks: [grad, gradgrad]

probes: [all]
