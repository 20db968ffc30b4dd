op: split_rejoined
description: A concatenation undoes a split only if the pieces keep their order and their axis.
graph: |
  a, b, c = split(x, parts=3, axis=1)
  return concat([a, b, c], axis=1) * 2, concat([c, a], axis=1)[:, 1:]
cases:
  - name: square
    inputs:
      x: {uniform: [-2, 2], shape: [6, 6]}
probes: [near-misses]
