op: while_until_small
description: The values that a loop carries decide when it ends. A NaN ends it at once.
graph: |
  while sum(x * x) > 1:
      total = total + x
      x = x * decay
  return x, total
cases:
  - name: by-its-data
    dtypes: [float32, bfloat16]
    checks: [forward, grad]
    inputs:
      x: [3, -4, 1]
      total: [0.5, 0.25, -1]
      decay: [0.5, 0.375, 0.25]
    reruns: [{x: [0.25, 0.5, -0.125]}, {x: [1, -0.5, 0.25]}, {x: [40, 9, -70]}]
  - name: nan
    inputs:
      x: [3, .nan, 1]
      total: [0.5, 0.25, -1]
      decay: [0.5, 0.375, 0.25]
    expected: {outputs: [[3, .nan, 1], [0.5, 0.25, -1]]}
