op: update_tail
description: The slice that is written to has a length that is known only when the program runs.
graph: |
  x[1:] = row
  return x
cases:
  - name: any-length
    checks: [forward]
    sizes: {n: [4, 3]}
    inputs:
      x: {uniform: [-2, 2], shape: [n, 2]}
      row: [[5, 7]]
