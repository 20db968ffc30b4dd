op: transpose_reduced
description: A transpose sinks through a reduction and a softmax, whose axes it renumbers.
graph: |
  y = transpose(x, axes=[2, 0, 3, 1])
  return transpose(softmax(mean(y, axis=1, keepdims=True), axis=2), axes=[1, 3, 0, 2])
cases:
  - name: cube
    inputs:
      x: {uniform: [-2, 2], shape: [3, 3, 3, 3]}
probes: [near-misses]
