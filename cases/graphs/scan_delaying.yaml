op: scan_delaying
description: A delay line. The body only moves values, so a row that is stacked must be copied before its place is used again.
graph: |
  ys = []
  for x in xs:
      ys.append(older)
      older, old = old, x
  return stack(ys), older, old
cases:
  - name: by-hand
    dtypes: [float32, int64]
    inputs: &inputs
      xs: [[1, 2], [3, 4], [5, 6], [7, 8]]
      old: [-1, -2]
      older: [-3, -4]
    expected: {outputs: [[[-3, -4], [-1, -2], [1, 2], [3, 4]], [5, 6], [7, 8]]}
  - name: by-hand
    checks: [grad]
    inputs: *inputs
