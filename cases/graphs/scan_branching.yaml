op: scan_branching
description: A conditional within a scan takes both branches in one run, and a scan within that starts afresh each time.
graph: |
  ys = []
  for x, reset in zip(xs, resets):
      if reset:
          h = x * w
      else:
          for row in table:
              h = sin(h) * row + x
      ys.append(sum(h))
  return stack(ys), h
cases:
  - name: resets
    checks: [forward, grad]
    inputs:
      xs: {uniform: [0.25, 1], shape: [4, 3]}
      resets: [false, true, false, false]
      h: {normal: [0, 1], shape: [3]}
      w: {uniform: [0.5, 2], shape: [3]}
      table: {uniform: [0.5, 1.5], shape: [2, 3]}
