op: update_from_itself
description: An update whose source overlaps its target must read before it writes.
graph: |
  x[:, 2:] = x[:, :-2]
  y[1:] += y[:-1]
  return x, y
cases:
  - name: overlapping
    inputs:
      x: {uniform: [-2, 2], shape: [3, 37]}
      y: {uniform: [-2, 2], shape: [9, 5]}
probes: [near-misses]
