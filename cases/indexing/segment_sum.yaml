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

probes:
  - use: ordinary
    dtypes: [float16, bfloat16, float32, float64, complex64, int8, int32, int64, uint8]
    checks: [forward]
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: &slices
      x: {shape: [n, rows]}
      segment_ids: {shape: [n], below: 19}
  - use: ordinary
    tier: full
    dtypes: [complex128, int16, uint16, uint32, uint64]
    checks: [forward]
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: *slices
  - use: ordinary
    dtypes: [float32, float64]
    checks: [grad, gradgrad]
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: *slices
  - use: ordinary
    dtypes: [float16, complex64]
    checks: [grad]
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: *slices
  - use: ordinary
    tier: full
    dtypes: [bfloat16, complex128]
    checks: [grad, gradgrad]
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: *slices
  - use: ordinary
    tier: full
    dtypes: [float16, complex64]
    checks: [gradgrad]
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: *slices
  - use: [small, large, nan, infinities]
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: *slices
  - use: [nan, large]
    name: half
    dtypes: [float16, bfloat16]
    checks: [forward]
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: *slices
  - use: [index-patterns, ties]
    dtypes: [float32, float64]
    checks: [forward, grad]
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: *slices
  - use: large-integers
    dtypes: [int32, int64]
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: *slices
  - use: large-integers
    tier: full
    dtypes: [uint32, uint64]
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: *slices
  - use: nan
    name: across
    dtypes: [float32, float64]
    attrs: {num_segments: 19}
    inputs:
      x: {shape: [79, 67]}
      segment_ids: {shape: [79], below: 19}
  - use: ordinary
    name: empty-segments
    dtypes: [float32, int32]
    checks: [forward, grad]
    attrs: {num_segments: 29}
    sizes: {n: 17, rows: 3}
    inputs:
      x: {shape: [n, rows]}
      segment_ids: {shape: [n], below: 23}
  - use: ordinary
    name: dropping
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {num_segments: 4, drop_negative: true}
    inputs:
      x: {shape: [n, 2, 3]}
      segment_ids: {shape: [n], below: 4, negative: true}
  - use: ordinary
    name: vector
    dtypes: [float32]
    checks: [forward]
    attrs: {num_segments: 4}
    inputs:
      x: {shape: [n]}
      segment_ids: {shape: [n], below: 4, dtype: int32}
  - use: index-patterns
    name: far
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {num_segments: 66001}
    sizes: {n: 10}
    inputs:
      x: {shape: [n]}
      segment_ids: {shape: [n], below: 66001}
  - use: ordinary
    name: long
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {num_segments: 300}
    sizes: {n: 70001}
    inputs:
      x: {shape: [n]}
      segment_ids: {shape: [n], below: 300}
  - use: ordinary
    name: no-slices
    dtypes: [float32]
    checks: [forward]
    attrs: {num_segments: 19}
    sizes: {n: 0}
    inputs: *slices
  - use: [empty, layouts]
    checks: [forward]
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: *slices
  - use: mixed-forms
    dtypes: [float64]
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: *slices
  - use: mixed-forms
    name: others
    tier: full
    attrs: {num_segments: 19}
    sizes: {rows: 67}
    inputs: *slices
  - use: ordinary
    name: citation-graph
    tier: full
    dtypes: [float32]
    checks: [forward, grad]
    attrs: {num_segments: 2708}
    sizes: {n: 10556, rows: 64}
    inputs:
      x: {shape: [n, rows]}
      segment_ids: {shape: [n], below: 2708}
  # Some 175 terms a segment. A scatter may add in 16 bits, and with many more that would explain a tenth.
  - use: ordinary
    name: long
    dtypes: [float16, bfloat16]
    checks: [forward]
    attrs: {num_segments: 401}
    inputs:
      x: {shape: [70001]}
      segment_ids: {shape: [70001], below: 401}
