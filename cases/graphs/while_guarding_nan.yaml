op: while_guarding_nan
description: A trip too many would give NaN, and so would the derivative of a trip that is run and thrown away.
graph: |
  while min(x) > 0:
      x = sqrt(x) * w - 2
  return x
cases:
  - name: two-trips-and-none
    checks: [forward, grad, jvp]
    inputs:
      x: [16, 25, 81]
      w: [1, 1.25, 1.5]
    reruns: [{x: [4, -1, 9]}]
