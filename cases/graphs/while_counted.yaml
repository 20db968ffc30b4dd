op: while_counted
description: One compiled loop makes three trips, none, one and five. A weight that it captures gets a gradient from each.
graph: |
  while i < n:
      x = tanh(x @ w) + x * 0.5
      i = i + 1
  return x, i
cases:
  - name: ordinary
    dtypes: [float32, float16]
    checks: [forward, grad]
    inputs:
      x: {normal: [0, 1], shape: [2, 4]}
      w: {normal: [0, 0.4], shape: [4, 4]}
      i: {values: 0, dtype: int64}
      n: {values: 3, dtype: int64}
    reruns: [{n: 0}, {n: 1}, {n: 5}]
  - name: constant-count
    description: An optimiser can work out the number of trips, and unroll the loop.
    sizes: {rows: [2, 3]}
    inputs:
      x: {normal: [0, 1], shape: [rows, 4]}
      w: {normal: [0, 0.4], shape: [4, 4], constant: true}
      i: {values: 1, dtype: int64, constant: true}
      n: {values: 4, dtype: int64, constant: true}
