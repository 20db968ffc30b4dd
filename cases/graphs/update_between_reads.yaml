op: update_between_reads
description: A tensor is read before and after its update. A copy that keeps the two apart must keep every digit.
graph: |
  twice = x * 2
  x += u
  return x - twice
cases:
  - name: doubles
    dtypes: [float64]
    inputs:
      x: [0.1, -0.7, 1.3]
      u: [1, 0.3, -2.4]
