op: update_shifted
description: A history moves down by a row. Copied forwards in place, the first row would fill them all.
graph: |
  history[1:] = history[:-1]
  return history
cases:
  - name: rows
    inputs:
      history: {uniform: [-2, 2], shape: [9, 5]}
