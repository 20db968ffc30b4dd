op: draws_twice
description: Equal random steps are not equal, and one that reads no input is no constant.
graph: |
  a = uniform_like(x) - uniform_like(x)
  b = normal(shape=[65, 127]) - normal(shape=[65, 127])
  return x + a + b
cases:
  - name: matrix
    inputs: {x: {uniform: [-2, 2], shape: [65, 127]}}
