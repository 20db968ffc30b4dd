op: gather_nd
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[1, 2], [0, 1], [1, 2]]
    expected: [6, 2, 6]
  - name: batched
    attrs: {batch_dims: 1}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[2], [0]]
    expected: [3, 4]
    cotangent: [10, 20]
    expected_grad: {x: [[0, 0, 10], [20, 0, 0]]}
    checks: [forward, grad]
  - name: one-element
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [1, 2]
    expected: 6
  - name: too-many-coordinates
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[0, 0, 0]]
    raises: true

probes:
  - use: every-bit
    dtypes: [float16, bfloat16, float32, float64, complex64, int8, int32, int64, uint8, bool]
    sizes: {rows: 37}
    inputs: &slices
      x: {shape: [5, 6, n]}
      indices: {shape: [rows, 2], below: 5}
  - use: every-bit
    tier: full
    dtypes: [complex128, int16, uint16, uint32, uint64]
    sizes: {rows: 37}
    inputs: *slices
  - use: ordinary
    dtypes: [float32, float64]
    checks: [forward, grad, gradgrad]
    sizes: {rows: 37}
    inputs: *slices
  - use: ordinary
    dtypes: [float16, complex64]
    checks: [forward, grad]
    sizes: {rows: 37}
    inputs: *slices
  - use: ordinary
    tier: full
    dtypes: [bfloat16, complex128]
    checks: [forward, grad, gradgrad]
    sizes: {rows: 37}
    inputs: *slices
  - use: ordinary
    tier: full
    dtypes: [float16, complex64]
    checks: [gradgrad]
    sizes: {rows: 37}
    inputs: *slices
  - use: subnormals
    sizes: {rows: 37}
    inputs: *slices
  - use: [index-patterns, ties]
    dtypes: [float32, float64]
    checks: [forward, grad]
    sizes: {rows: 37}
    inputs: *slices
  - use: index-patterns
    name: far
    dtypes: [float32, float64]
    checks: [forward]
    sizes: {n: 100003}
    inputs:
      x: {shape: [n]}
      indices: {shape: [211, 1], below: n}
  - use: [ordinary, index-patterns]
    name: negative
    dtypes: [float32, float64]
    checks: [forward, grad]
    attrs: {allow_negative: true}
    inputs:
      x: {shape: [5, 6, 7]}
      indices: {shape: [37, 2], below: 5, negative: true}
  - use: ordinary
    dtypes: [float32]
    checks: [forward]
    vary: {depth: [1, 3]}
    inputs:
      x: {shape: [4, 5, 6]}
      indices: {shape: [2, 9, depth], below: 4, dtype: int32}
  - use: ordinary
    dtypes: [float32]
    checks: [forward]
    sizes: {depth: 2}
    vary: {batch_dims: [1, 2]}
    inputs:
      x: {shape: [2, 3, 4, 5]}
      indices: {shape: [2, 3, 7, depth], below: 3}
  - use: ordinary
    name: batched
    dtypes: [float64]
    checks: [forward, grad]
    attrs: {batch_dims: 1}
    inputs:
      x: {shape: [3, 4, 5]}
      indices: {shape: [3, 7, 1], below: 4}
  - use: [empty, layouts]
    checks: [forward]
    sizes: {rows: 37}
    inputs: *slices
  - use: mixed-forms
    dtypes: [float64]
    sizes: {rows: 37}
    inputs: *slices
  - use: mixed-forms
    name: others
    tier: full
    sizes: {rows: 37}
    inputs: *slices
  - use: ordinary
    name: many
    tier: full
    dtypes: [float32]
    checks: [forward, grad]
    sizes: {rows: 65539, n: 2}
    inputs: *slices
