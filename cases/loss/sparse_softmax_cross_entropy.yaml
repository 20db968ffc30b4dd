op: sparse_softmax_cross_entropy
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {reduction: none}
    inputs:
      logits: [[-1, 0, 2], [2, 0, -1]]
      labels: [1, 0]
    expected: [2.1698460195562856, 0.16984601955628564]

probes:
  - use: all
    without: [empty-rows]
    attrs: {reduction: none}
    inputs: &inputs
      logits: {shape: [rows, n]}
      labels: {shape: [rows], below: n}
  - use: ordinary
    vary: {reduction: [mean, sum]}
    inputs: *inputs
  # A mean of more terms than float16 can count
  - {use: ordinary, name: tall, dtypes: [float16, bfloat16], checks: [forward, grad], sizes: {rows: 66001, n: 2}, inputs: *inputs}
