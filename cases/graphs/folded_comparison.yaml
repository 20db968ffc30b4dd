op: folded_comparison
description: Constants that are compared ahead of time are compared exactly, however small or large they are.
graph: |
  return where(a == b, x, y)
cases:
  - name: tiny-and-infinite
    inputs:
      a: {values: [.inf, 1e-8, 1, 2], constant: true}
      b: {values: [.inf, 2e-8, 1, 3], constant: true}
      x: [1, 2, 3, 4]
      y: [-1, -2, -3, -4]
