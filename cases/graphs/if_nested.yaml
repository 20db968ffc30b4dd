op: if_nested
description: Inner branches read values from two levels up, and sibling branches differ only in a number.
graph: |
  h = x * x
  if first:
      g = h + x
      if second:
          y = g * 2 + h
      else:
          y = g * 3 + h
  elif second:
      y = h - 2
  else:
      y = h - 3
  return y
cases:
  - name: every-path
    checks: [forward, grad]
    inputs:
      x: {uniform: [2, 3], shape: [5]}
      first: true
      second: true
    reruns: [{second: false}, {first: false}, {first: false, second: false}]
