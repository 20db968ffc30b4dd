op: kl_div
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {reduction: none}
    inputs:
      x: [-1, -0.5, -2, -3]
      y: [0, 1, 0.25, 1]
    expected: [0, 0.5, 0.15342640972002736, 3]

probes:
  - use: all
    without: [long-constant, nan-at-lengths, nan, infinities, masked, extremes]
    attrs: {reduction: none}
    inputs: &inputs
      x: {range: [-8, 0], domain: [-1000, 0]}
      y: {range: [0.01, 1], domain: [0, 1]}
  - use: ordinary
    vary: {reduction: [mean, sum]}
    inputs: *inputs
  # A mean of more terms than float16 can count
  - {use: ordinary, name: tall, dtypes: [float16, bfloat16], checks: [forward, grad], sizes: {rows: 66001, n: 1}, inputs: *inputs}
