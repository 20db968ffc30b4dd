op: binary_cross_entropy
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {reduction: none}
    inputs:
      x: [0.25, 0.5, 0.75, 0.875]
      labels: [0, 1, 0.25, 1]
    expected: [0.2876820724517809, 0.6931471805599453, 1.1116412889528633, 0.13353139262452263]

x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - use: all
    without: [long-constant, nan-at-lengths, nan, infinities, masked, extremes, spikes, large-mean]
    attrs: {reduction: none}
    inputs: &inputs
      # Frameworks clamp x near 0 and 1, each in its own way.
      x: {range: [0.01, 0.99], domain: [0.0001, 0.995]}
      labels: {range: [0, 1], domain: [0, 1]}
  - use: ordinary
    vary: {reduction: [mean, sum]}
    inputs: *inputs
  # A mean of more terms than float16 can count
  - {use: ordinary, name: tall, dtypes: [float16, bfloat16], checks: [forward, grad], sizes: {rows: 66001, n: 1}, inputs: *inputs}
  - {<<: *both, name: weighted, vary: {reduction: [mean, none]}, inputs: {<<: *inputs, weight: {range: [0.25, 2]}}}
  - {<<: *both, name: weighted-rows, inputs: {<<: *inputs, weight: {shape: [rows, 1], range: [0.25, 2]}}}
