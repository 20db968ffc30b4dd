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

  # The logarithm of this cotangent is lost if it is added to x in 16 bits. The second row keeps zeros from passing.
  - name: small-cotangent-of-a-large-value
    dtypes: [bfloat16]
    checks: [grad]
    inputs:
      x: [[10000], [0]]
    cotangent: [[0.00390625], [1]]

probes:
  # The reference's derivative is quadratic in the length.
  - use: all
    without: [long]
    sizes: {n: 23}
  - {use: spikes, dtypes: [float32], checks: [jvp], sizes: {n: 23}}
  - use: long
    checks: [forward]
