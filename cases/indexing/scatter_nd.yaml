op: scatter_nd
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[1, 2], [0, 1]]
      updates: [7, 8]
    expected: [[1, 8, 3], [4, 5, 7]]
  - name: repeats
    attrs: {reduction: add}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[1], [1]]
      updates: [[10, 20, 30], [100, 200, 300]]
    expected: [[1, 2, 3], [114, 225, 336]]
    cotangent: [[1, 2, 3], [4, 5, 6]]
    expected_grad: {x: [[1, 2, 3], [4, 5, 6]], updates: [[4, 5, 6], [4, 5, 6]]}
    checks: [forward, grad]
  - name: too-many-coordinates
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[0, 0, 0]]
      updates: [1]
    raises: true

probes:
  - use: ordinary
    dtypes: [float16, bfloat16, float32, float64, complex64, int8, int32, int64, uint8]
    checks: [forward]
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: &slices
      x: {shape: [5, 6, n]}
      indices: {shape: [rows, 2], below: 5}
      updates: {shape: [rows, n]}
  - use: ordinary
    tier: full
    dtypes: [complex128, int16, uint16, uint32, uint64]
    checks: [forward]
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: *slices
  - use: ordinary
    dtypes: [float32, float64]
    checks: [grad, gradgrad]
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: *slices
  - use: ordinary
    dtypes: [float16, complex64]
    checks: [grad]
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: *slices
  - use: ordinary
    tier: full
    dtypes: [bfloat16, complex128]
    checks: [grad, gradgrad]
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: *slices
  - use: ordinary
    tier: full
    dtypes: [float16, complex64]
    checks: [gradgrad]
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: *slices
  - use: [small, large, nan, infinities]
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: *slices
  - use: [nan, large]
    name: half
    dtypes: [float16, bfloat16]
    checks: [forward]
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: *slices
  - use: [index-patterns, ties]
    dtypes: [float32, float64]
    checks: [forward, grad]
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: *slices
  - use: large-integers
    dtypes: [int32, int64]
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: *slices
  - use: large-integers
    tier: full
    dtypes: [uint32, uint64]
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: *slices
  - use: ordinary
    name: written
    dtypes: [float16, float32, float64]
    checks: [forward]
    inputs: *slices
  - use: ordinary
    name: written
    dtypes: [float32]
    checks: [grad, gradgrad]
    inputs: *slices
  - use: ordinary
    name: written
    tier: full
    dtypes: [bfloat16, complex64, complex128, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    inputs: *slices
  - use: index-patterns
    name: far
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {reduction: add}
    sizes: {n: 100003}
    inputs:
      x: {shape: [n]}
      indices: {shape: [211, 1], below: n}
      updates: {shape: [211]}
  - use: ordinary
    name: negative
    dtypes: [float32, float64]
    checks: [forward, grad]
    attrs: {allow_negative: true}
    vary: {reduction: [none, add]}
    inputs:
      x: {shape: [5, 6, 7]}
      indices: {shape: [11, 2], below: 5, negative: true}
      updates: {shape: [11, 7]}
  - use: ordinary
    name: elements
    dtypes: [float32]
    checks: [forward]
    vary: {reduction: [none, add]}
    inputs:
      x: {shape: [4, 5, 6]}
      indices: {shape: [2, 9, 3], below: 4, dtype: int32}
      updates: {shape: [2, 9]}
  - use: [empty, layouts]
    checks: [forward]
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: *slices
  - use: mixed-forms
    dtypes: [float64]
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: *slices
  - use: mixed-forms
    name: others
    tier: full
    attrs: {reduction: add}
    sizes: {rows: 37}
    inputs: *slices
  - use: ordinary
    name: many
    tier: full
    dtypes: [float32]
    checks: [forward, grad]
    attrs: {reduction: add}
    sizes: {rows: 65539}
    inputs:
      x: {shape: [300, 3]}
      indices: {shape: [rows, 1], below: 300}
      updates: {shape: [rows, 3]}
