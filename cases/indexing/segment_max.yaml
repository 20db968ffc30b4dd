op: segment_max
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {num_segments: 2}
    inputs:
      x: [[1, 2], [3, -4], [5, 6], [-7, 0]]
      segment_ids: [1, 0, 1, 0]
    expected: [[3, 0], [5, 6]]
  - name: gradient
    attrs: {num_segments: 2}
    inputs:
      x: [[1, 2], [3, -4], [5, 6], [-7, 0]]
      segment_ids: [1, 0, 1, 0]
    expected: [[3, 0], [5, 6]]
    cotangent: [[2, 4], [10, 20]]
    expected_grad: {x: [[0, 0], [2, 0], [10, 20], [0, 4]]}
    checks: [forward, grad]

x-usual: &usual
  attrs: {num_segments: 19}
  sizes: {rows: 67}
  inputs: {x: {shape: [n, rows]}, segment_ids: {shape: [n], below: 19}}

probes:
  - {<<: *usual, use: segments}
  - {<<: *usual, use: [one-sign, masked, beyond-float32], dtypes: [float32, float64], checks: [forward]}
  - {<<: *usual, use: integer-limits, dtypes: [int8, int32, int64, uint8]}
  - {<<: *usual, use: integer-limits, tier: full, dtypes: [int16, uint16, uint32, uint64]}
