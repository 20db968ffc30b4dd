op: scan_recurrent
description: A recurrent layer, which gives its last state and a row for each step.
graph: |
  ys = []
  for x in xs:
      h = tanh(x + h @ w)
      ys.append(h * x)
  return h, stack(ys)
cases:
  - name: ordinary
    dtypes: [float32, float16]
    checks: [forward, grad]
    inputs: &inputs
      xs: {normal: [0, 1], shape: [4, 2, 3]}
      h: {normal: [0, 1], shape: [2, 3]}
      w: {normal: [0, 0.5], shape: [3, 3]}
  - name: one-row
    checks: [forward, grad]
    inputs: {<<: *inputs, xs: {normal: [0, 1], shape: [1, 2, 3]}}
  - name: no-rows
    inputs: {<<: *inputs, xs: {normal: [0, 1], shape: [0, 2, 3]}}
  - name: any-length
    sizes: {n: [3, 5]}
    inputs: {<<: *inputs, xs: {normal: [0, 1], shape: [n, 2, 3]}}
