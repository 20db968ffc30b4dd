op: log_sigmoid
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-2.1269280110429727, -0.8259394198788436, -0.4740769841801067, -0.04858735157374206]

  - name: far-out
    dtypes: [float32]
    inputs:
      x: [-120]
    expected: [-120]

probes: [all]
