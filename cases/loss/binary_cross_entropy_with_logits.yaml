op: binary_cross_entropy_with_logits
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {reduction: none}
    inputs:
      logits: [-2, -0.25, 0.5, 3]
      labels: [0, 1, 0.25, 1]
    expected: [0.1269280110429725, 0.8259394198788436, 0.8490769841801067, 0.04858735157374206]

x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - use: all
    without: [long-constant, nan-at-lengths]
    attrs: {reduction: none}
    inputs: &inputs
      labels: {range: [0, 1], domain: [0, 1]}
  - use: ordinary
    vary: {reduction: [mean, sum]}
    inputs: *inputs
  # A mean of more terms than float16 can count
  - {use: ordinary, name: tall, dtypes: [float16, bfloat16], checks: [forward, grad], sizes: {rows: 66001, n: 1}, inputs: *inputs}
  - {<<: *both, name: weighted, vary: {reduction: [mean, none]},
     inputs: {<<: *inputs, weight: {shape: [rows, 1], range: [0.25, 2]}, pos_weight: &positive {shape: [n], range: [0.25, 4], ordinary: true}}}
  - {<<: *both, use: [ordinary, large], name: positive, attrs: {reduction: none}, inputs: {<<: *inputs, pos_weight: *positive}}
