op: neutral_operands
description: Adding 0 and multiplying by 1 can go, unless the constant broadcasts the result.
graph: |
  return (abs(x) * one + zero) / 1 - 0
cases:
  - name: matrix
    inputs:
      x: {uniform: [-2, 2], shape: [3, 5]}
      one: {values: [1], constant: true}
      zero: {values: [0], constant: true}
probes: [near-misses]
