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
