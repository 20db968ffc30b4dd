op: softmax_cross_entropy
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {reduction: none}
    inputs:
      logits: [[-1, 0, 2], [2, 0, -1]]
      labels: [[0, 1, 0], [0.5, 0.25, 0.25]]
    expected: [2.1698460195562856, 1.4198460195562856]

  - name: uniform-400x1000
    description: The terms cancel, so the draw is one whose loss is above 100, which makes the tolerance fair.
    tier: smoke
    dtypes: [float32]
    inputs: &cancelling
      logits: {uniform: [-5, 5], shape: [400, 1000], seed: 0}
      labels: {uniform: [-5, 5], shape: [400, 1000], seed: 124}
    tolerance: {rtol: 1e-5}

  - name: uniform-400x1000-derived
    tier: smoke
    dtypes: [float32]
    inputs: *cancelling

x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

# Fused kernels assume in their gradient that each row of labels sums to 1.
probes:
  - use: all
    attrs: {reduction: none}
    inputs: &rows
      logits: {shape: [rows, n]}
      labels: {holds: probabilities}
  - use: ordinary
    vary: {reduction: [mean, sum]}
    inputs: *rows
  # A mean of more terms than float16 can count
  - {use: ordinary, name: tall, dtypes: [float16, bfloat16], checks: [forward, grad], sizes: {rows: 66001, n: 2}, inputs: *rows}
  - {<<: *both, name: weighted, vary: {reduction: [mean, none]}, inputs: {<<: *rows, weight: {shape: [n], range: [0.25, 2]}}}
  - {<<: *both, name: tokens, attrs: {class_axis: -1},
     inputs: {logits: {shape: [2, 9, n]}, labels: {shape: [2, 9, n], holds: probabilities}}}
  - {<<: *forward, name: images, attrs: {class_axis: 1, reduction: none},
     inputs: {logits: {shape: [2, 5, 3, 9]}, labels: {shape: [2, 5, 3, 9], range: [0, 0.4]}}}
  - {<<: *forward, name: one-row, attrs: {class_axis: 0}, inputs: {logits: {shape: [n]}, labels: {shape: [n], holds: probabilities}}}
