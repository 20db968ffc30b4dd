# For every adapter that reads ONNX. No runtime that we know gets these wrong.
op: constant_weights
graph: |
  return relu(x @ w + b) * 0.5
cases:
  - name: fixed
    checks: [forward, grad]
    inputs:
      x: {uniform: [-2, 2], shape: [3, 4]}
      w: {uniform: [-1, 1], shape: [4, 5], constant: true}
      b: {uniform: [-1, 1], shape: [5], constant: true}
---
op: numbers_only
graph: |
  return tanh(x) * 2 - x, x
cases:
  - {name: fixed, inputs: {x: {uniform: [-2, 2], shape: [3, 4]}}}
---
op: any_batch
graph: |
  return softmax(sigmoid(x), axis=1)
cases:
  - {name: symbolic, checks: [forward, grad], sizes: {n: [1, 3, 7]}, inputs: {x: {uniform: [-2, 2], shape: [n, 4]}}}
---
op: updates
graph: |
  x[1:, ::2] = y
  x[:, :1] = 3
  return x
cases:
  - {name: fixed, inputs: {x: {uniform: [-2, 2], shape: [3, 4]}, y: [5, 6]}}
