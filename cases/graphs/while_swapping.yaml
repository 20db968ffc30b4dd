op: while_swapping
description: Carried values change places, so none may be written before all are read. One starts as a value that is captured too.
graph: |
  a, b, c = x, y, x
  while i > 0:
      a, b, c = b, a, c * 2 + a - x
      i = i - 1
  return a, b, c
cases:
  - name: odd-and-even
    dtypes: [float32, int32]
    inputs: &inputs
      x: [1, 2, 3]
      y: [10, 30, 70]
      i: {values: 3, dtype: int32}
    reruns: [{i: 4}, {i: 1}]
  - name: three-trips
    checks: [forward, grad]
    inputs: *inputs
    expected: {outputs: [[10, 30, 70], [1, 2, 3], [26, 72, 158]]}
