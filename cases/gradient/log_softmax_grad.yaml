op: log_softmax_grad
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      y: [-0.5, -2, -1.25]
      dy: [1, -2, 4]
    expected: [-0.8195919791379003, -2.406005849709838, 3.1404856094194296]

probes:
  - use: all
    inputs: {y: {holds: log-probabilities}}
