op: segment_sum
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {num_segments: 2}
    inputs:
      x: [[1, 2], [3, -4], [5, 6], [-7, 0]]
      segment_ids: [1, 0, 1, 0]
    expected: [[-4, -4], [6, 8]]
  - name: gradient
    attrs: {num_segments: 2}
    inputs:
      x: [[1, 2], [3, -4], [5, 6], [-7, 0]]
      segment_ids: [1, 0, 1, 0]
    expected: [[-4, -4], [6, 8]]
    cotangent: [[2, 4], [10, 20]]
    expected_grad: {x: [[10, 20], [2, 4], [10, 20], [2, 4]]}
    checks: [forward, grad]

x-usual: &usual
  attrs: {num_segments: 19}
  sizes: {rows: 67}
  inputs: {x: {shape: [n, rows]}, segment_ids: {shape: [n], below: 19}}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}

probes:
  - {<<: *usual, use: segments}
  # Some 175 terms a segment. A scatter may add in 16 bits, and with many more that would explain a tenth.
  - {<<: *forward, name: long, dtypes: [float16, bfloat16], attrs: {num_segments: 401},
     inputs: {x: {shape: [70001]}, segment_ids: {shape: [70001], below: 401}}}
