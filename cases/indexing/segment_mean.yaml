op: segment_mean
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {num_segments: 2}
    inputs:
      x: [[1, 2], [3, -4], [5, 6], [-7, 0]]
      segment_ids: [1, 0, 1, 0]
    expected: [[-2, -2], [3, 4]]
  - name: gradient
    attrs: {num_segments: 2}
    inputs:
      x: [[1, 2], [3, -4], [5, 6], [-7, 0]]
      segment_ids: [1, 0, 1, 0]
    expected: [[-2, -2], [3, 4]]
    cotangent: [[2, 4], [10, 20]]
    expected_grad: {x: [[5, 10], [1, 2], [5, 10], [1, 2]]}
    checks: [forward, grad]

x-usual: &usual
  attrs: {num_segments: 19}
  sizes: {rows: 67}
  inputs: {x: {shape: [n, rows]}, segment_ids: {shape: [n], below: 19}}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}

probes:
  - {<<: *usual, use: segments}
  # A mean of more terms than float16 can count
  - {use: ordinary, name: crowded, dtypes: [float16, bfloat16], checks: [grad], attrs: {num_segments: 1},
     inputs: {x: {shape: [66001], range: [-0.5, 0.5]}, segment_ids: {shape: [66001], below: 1}}}
  # Segments of a few terms, since a scatter may add in 16 bits
  - {<<: *forward, name: long, dtypes: [float16, bfloat16], attrs: {num_segments: 9001},
     inputs: {x: {shape: [70001]}, segment_ids: {shape: [70001], below: 9001}}}
