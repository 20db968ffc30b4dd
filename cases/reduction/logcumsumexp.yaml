op: logcumsumexp
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [1, -2, 7]
    expected: [1, 1.048587351573742, 7.002598782219121]

  # Kernels split the cotangent by sign and take logarithms.
  - name: zero-cotangent
    dtypes: [float32, float64]
    checks: [grad, gradgrad]
    inputs:
      x: [0, 1, 2]
    cotangent: [1, 0, -1]

probes:
  # The reference's derivative is quadratic in the length.
  - use: all
    without: [long]
    sizes: {n: 23}
  - use: long
    checks: [forward]
