op: while_nested
description: The inner loop starts afresh on each outer trip and makes one trip more. A conditional in it takes both branches.
graph: |
  while i < n:
      j = i * 0
      while j < i:
          if j == 1:
              x = x * w
          else:
              x = sin(x) + w
          j = j + 1
      x = x - 0.25
      i = i + 1
  return x
cases:
  - name: triangle
    checks: [forward, grad]
    inputs:
      x: {uniform: [-1, 1], shape: [5]}
      w: {uniform: [0.5, 1.5], shape: [5]}
      i: {values: 0, dtype: int32}
      n: {values: 4, dtype: int32}
    reruns: [{n: 2}]
