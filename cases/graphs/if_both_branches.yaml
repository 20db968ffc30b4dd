op: if_both_branches
description: One compiled program takes each branch in turn. Each reads a weight that the other does not.
graph: |
  if sum(x) > 0:
      y = tanh(x @ w)
  else:
      y = x * v - 1
  return y + x
cases:
  - name: ordinary
    dtypes: [float32, float16]
    checks: [forward, grad]
    inputs:
      x: {uniform: [-0.5, 1.5], shape: [3, 4]}
      w: {normal: [0, 0.5], shape: [4, 4]}
      v: {uniform: [0.5, 2], shape: [4]}
    reruns: [{x: {uniform: [-1.5, 0.5], shape: [3, 4]}}, {x: {uniform: [0, 1], shape: [3, 4]}}]
  - name: constant-weights
    sizes: {n: [3, 5]}
    inputs:
      x: {uniform: [0, 1], shape: [n, 4]}
      w: {normal: [0, 0.5], shape: [4, 4], constant: true}
      v: {uniform: [0.5, 2], shape: [4], constant: true}
    reruns: [{x: {uniform: [-1, 0], shape: [n, 4]}}]
