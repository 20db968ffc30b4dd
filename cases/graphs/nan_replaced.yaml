op: nan_replaced
description: A comparison of a value with itself is the usual test for NaN, and is not always true.
graph: |
  return where(x == x, x, fill)
cases:
  - name: some-nan
    checks: [forward]
    inputs:
      x: [1.5, .nan, -2, .inf]
      fill: [5, 6, 7, 8]
    expected: [1.5, 6, -2, .inf]
