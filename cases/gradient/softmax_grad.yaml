op: softmax_grad
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      y: [0.5, 0.25, 0.25]
      dy: [1, -2, 4]
    expected: [0, -0.75, 0.75]

probes:
  - use: all
    inputs: {y: {holds: probabilities}}
