op: softmax_scaled_log
description: A scale moves inside softmax's shift, which a negative one would spoil, and the logarithm joins it.
graph: |
  return log(softmax(x * scale, axis=-1))
cases:
  - name: rows
    inputs:
      x: {uniform: [-4, 4], shape: [5, 5]}
      scale: {values: [[0.5], [-2], [1.5], [-0.25], [3]], constant: true}
probes: [near-misses]
