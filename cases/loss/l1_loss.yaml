op: l1_loss
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {reduction: none}
    inputs:
      x: [-2, -0.25, 0.5, 3]
      y: [0, 1, 0.25, 1]
    expected: [2, 1.25, 0.25, 2]

  - name: broadcast
    attrs: {reduction: none}
    inputs: {x: [[1], [3]], y: [0, 1]}
    expected: [[1, 0], [3, 2]]

probes:
  - use: all
    without: [long-constant, nan-at-lengths]
    attrs: {reduction: none}
  - use: ordinary
    vary: {reduction: [mean, sum]}
  - use: long-constant
    attrs: {reduction: mean}
    inputs: {y: {range: [1, 2], ordinary: true}}
  # A mean of more terms than float16 can count
  - {use: ordinary, name: tall, dtypes: [float16, bfloat16], checks: [forward, grad], sizes: {rows: 66001, n: 1}}
