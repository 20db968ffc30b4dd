op: if_guarding_nan
description: The branch that is not taken would give NaN, and so would its derivative. A select lets that through.
graph: |
  if all(x > 0):
      y = sqrt(x) * w
  else:
      y = sqrt(-x) + w
  return y
cases:
  - name: either-sign
    checks: [forward, grad, gradgrad, jvp]
    inputs:
      x: [0.25, 1, 4, 9]
      w: [2, -1, 0.5, 3]
    reruns: [{x: [-0.25, -1, -4, -9]}]
