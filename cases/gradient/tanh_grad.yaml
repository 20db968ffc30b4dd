op: tanh_grad
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      y: [-0.75, -0.25, 0.5, 0.875]
      dy: [1, -2, 0.5, 3]
    expected: [0.4375, -1.875, 0.375, 0.703125]

probes:
  - use: all
    inputs: {y: {range: [-1, 1]}}
