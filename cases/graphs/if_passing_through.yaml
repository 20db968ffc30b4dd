op: if_passing_through
description: The branches compute nothing, and give their operands in either order. An update of one result reaches no other value.
graph: |
  a, b = x, y
  if swap:
      a, b = b, a
  a += 1
  return a, b * x
cases:
  - name: fed-predicate
    checks: [forward, grad]
    inputs: &inputs
      swap: true
      x: [1, 2, 3]
      y: [10, 20, 30]
    reruns: [{swap: false}]
  - name: constant-predicate
    description: An optimiser puts the branch in the conditional's place.
    inputs:
      <<: *inputs
      swap: {values: true, constant: true}
    expected: {outputs: [[11, 21, 31], [1, 4, 9]]}
