op: nll_loss
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {ignore_index: 1}
    inputs:
      x: [[-1, -2, -3], [-4, -5, -6], [-7, -8, -9]]
      labels: [2, 1, 0]
    expected: 5

  - name: weighted
    description: The mean is over the weights of the labels that count.
    attrs: {ignore_index: -1}
    inputs: {x: [[-1, -2, -3], [-4, -5, -6], [-7, -8, -9]], labels: [2, -1, 0], weight: [1, 5, 3]}
    expected: 4

x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - use: all
    without: [empty-rows]
    attrs: {reduction: none}
    inputs: &inputs
      x: {shape: [rows, n], range: [-8, 0]}
      labels: {shape: [rows], below: n}
  - use: ordinary
    vary: {reduction: [mean, sum]}
    inputs: *inputs
  - use: ordinary
    name: ignoring
    dtypes: [float32]
    attrs: {ignore_index: 1}
    sizes: {rows: 19, n: 3}
    vary: {reduction: [mean, none]}
    inputs: *inputs
  # A mean of more terms than float16 can count
  - {use: ordinary, name: tall, dtypes: [float16, bfloat16], checks: [forward, grad], sizes: {rows: 66001, n: 1}, inputs: *inputs}
  - {<<: *both, name: weighted, attrs: {ignore_index: 1}, sizes: {rows: 19, n: 5}, vary: {reduction: [mean, none]},
     inputs: {<<: *inputs, weight: &weight {shape: [n], range: [0.25, 2]}}}
  - {<<: *both, name: images, attrs: {class_axis: 1, ignore_index: 3}, sizes: {n: 5}, vary: {reduction: [mean, none]},
     inputs: {x: {shape: [2, n, 3, 9], range: [-8, 0]}, labels: {shape: [2, 3, 9], below: n}, weight: *weight}}
  - {<<: *both, name: tokens, attrs: {class_axis: -1},
     inputs: {x: {shape: [2, 9, n], range: [-8, 0]}, labels: {shape: [2, 9], below: n}}}
  - {<<: *both, name: one-row, attrs: {class_axis: 0}, inputs: {x: {shape: [n], range: [-8, 0]}, labels: {shape: [], below: n}}}
