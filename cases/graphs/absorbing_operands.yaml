op: absorbing_operands
description: Multiplying by 0 and subtracting a value from itself give NaN where it is not finite.
graph: |
  return x * 0 + y, x - x + y, where(x == x, y, -y)
cases:
  - name: not-finite
    inputs:
      x: {tile: [1.5, .inf, -2, .nan, 0.25, -.inf, 3], shape: [3, 7]}
      y: {uniform: [1, 2], shape: [3, 7]}
