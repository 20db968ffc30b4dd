op: gelu_grad
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
      dy: [1, -2, 0.5, 3]
    expected: [-0.0852318010781969, -0.6092532902327279, 0.4337475623280814, 3.0358369416125517]

  - name: square-overflows
    description: Far out the second derivative of gelu is 0, although the square of x does not fit the dtype.
    dtypes: [float16]
    checks: [grad]
    inputs:
      x: [-300, -1, 0.5, 300]
      dy: [1, -2, 0.5, 3]

probes: [all]
