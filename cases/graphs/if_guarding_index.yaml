op: if_guarding_index
description: The branch that is not taken would read past the end of a table, so it must not be run ahead.
graph: |
  if max(at) < 4:
      y = gather(table, at, axis=0)
  else:
      y = -table[:2]
  return y
cases:
  - name: in-and-out-of-range
    inputs:
      table: {normal: [0, 1], shape: [4, 3]}
      at: [3, 1]
    reruns: [{at: [1, 1000000000]}]
