op: constant_chain
description: Constants are gathered across sums, differences and quotients, with their signs.
graph: |
  return (a - (x + b) * 3) / c - 0.625
cases:
  - name: matrix
    inputs:
      x: {uniform: [-2, 2], shape: [5, 5]}
      a: {uniform: [1, 2], shape: [5], constant: true}
      b: {uniform: [-1, 1], shape: [5], constant: true}
      c: {uniform: [2, 4], shape: [5, 1], constant: true}
probes: [near-misses]
