op: draws_of_constants
description: A random step on a constant cannot be folded.
graph: |
  return x * dropout(w, p=0.25) + normal_like(w)
cases:
  - name: matrix
    inputs:
      x: {uniform: [-2, 2], shape: [65, 127]}
      w: {uniform: [1, 2], shape: [65, 127], constant: true}
