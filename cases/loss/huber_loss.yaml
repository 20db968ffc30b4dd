op: huber_loss
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {reduction: none}
    inputs:
      x: [-2, -0.25, 0.5, 3]
      y: [0, 1, 0.25, 1]
    expected: [1.5, 0.75, 0.03125, 1.5]

  - name: broadcast
    attrs: {reduction: none}
    inputs: {x: [[1], [3]], y: [0, 1]}
    expected: [[0.5, 0], [2.5, 1.5]]

probes:
  - use: all
    without: [long-constant, nan-at-lengths]
    attrs: {reduction: none}
  - use: ordinary
    vary: {reduction: [mean, sum]}
  - use: ordinary
    name: wide
    attrs: {delta: 2.5, reduction: none}
  # A mean of more terms than float16 can count
  - {use: ordinary, name: tall, dtypes: [float16, bfloat16], checks: [forward, grad], sizes: {rows: 66001, n: 1}}
