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

  - name: ignoring
    attrs: {ignore_index: -1}
    inputs: {logits: [[-1, 0, 2], [2, 0, -1]], labels: [1, -1]}
    expected: 2.1698460195562856

x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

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
  - {<<: *both, name: weighted, attrs: {ignore_index: 1}, sizes: {rows: 19, n: 5}, vary: {reduction: [mean, none]},
     inputs: {<<: *inputs, weight: &weight {shape: [n], range: [0.25, 2]}}}
  - {<<: *both, name: images, attrs: {class_axis: 1, ignore_index: 3}, sizes: {n: 5}, vary: {reduction: [mean, none]},
     inputs: {logits: {shape: [2, n, 3, 9]}, labels: {shape: [2, 3, 9], below: n}, weight: *weight}}
  - {<<: *both, name: tokens, attrs: {class_axis: -1},
     inputs: {logits: {shape: [2, 9, n]}, labels: {shape: [2, 9], below: n}}}
  - {<<: *both, name: one-row, attrs: {class_axis: 0}, inputs: {logits: {shape: [n]}, labels: {shape: [], below: n}}}
