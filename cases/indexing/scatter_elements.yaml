op: scatter_elements
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[2, 0], [1, 2]]
      updates: [[7, 8], [9, 10]]
    expected: [[8, 2, 7], [4, 9, 10]]
  - name: columns
    attrs: {axis: 0}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[1, 0, 0]]
      updates: [[7, 8, 9]]
    expected: [[1, 8, 9], [7, 5, 6]]
    cotangent: [[1, 2, 3], [10, 20, 30]]
    expected_grad: {x: [[1, 0, 0], [0, 20, 30]], updates: [[10, 2, 3]]}
    checks: [forward, grad]
  - name: invalid-axis
    dtypes: [float32, float64]
    attrs: {axis: 2}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[0, 0, 0], [1, 1, 1]]
      updates: [[1, 2, 3], [4, 5, 6]]
    raises: true
  - name: empty-constant
    description: A constant that has no elements keeps its shape.
    dtypes: [float32]
    inputs:
      x: [1, 2]
      indices: {values: [], shape: [0]}
      updates: {values: [], shape: [0], constant: true}
    expected: [1, 2]

probes:
  - use: every-bit
    dtypes: [float16, bfloat16, float32, float64, complex64, int8, int32, int64, uint8, bool]
    sizes: {k: 47}
    inputs: &rows
      x: {shape: [rows, n]}
      indices: {shape: [rows, k], below: n, distinct: true}
      updates: {shape: [rows, k]}
  - use: every-bit
    tier: full
    dtypes: [complex128, int16, uint16, uint32, uint64]
    sizes: {k: 47}
    inputs: *rows
  - use: ordinary
    dtypes: [float32, float64]
    checks: [forward, grad, gradgrad]
    sizes: {k: 47}
    inputs: *rows
  - use: ordinary
    dtypes: [float16, complex64]
    checks: [forward, grad]
    sizes: {k: 47}
    inputs: *rows
  - use: ordinary
    tier: full
    dtypes: [bfloat16, complex128]
    checks: [forward, grad, gradgrad]
    sizes: {k: 47}
    inputs: *rows
  - use: ordinary
    tier: full
    dtypes: [float16, complex64]
    checks: [gradgrad]
    sizes: {k: 47}
    inputs: *rows
  - use: subnormals
    sizes: {k: 47}
    inputs: *rows
  - use: [index-patterns, ties]
    dtypes: [float32, float64]
    checks: [forward, grad]
    sizes: {k: 47}
    inputs: *rows
  - use: index-patterns
    name: far
    dtypes: [float32, float64]
    checks: [forward]
    sizes: {rows: 2, n: 100003, k: 211}
    inputs: *rows
  - use: [ordinary, index-patterns]
    name: negative
    dtypes: [float32, float64]
    checks: [forward, grad]
    attrs: {allow_negative: true}
    sizes: {k: 47}
    inputs:
      x: {shape: [rows, n]}
      indices: {shape: [rows, k], below: n, distinct: true, negative: true}
      updates: {shape: [rows, k]}
  - use: ordinary
    name: outer
    dtypes: [float32]
    checks: [forward, grad]
    attrs: {axis: 0}
    inputs:
      x: {shape: [9, 3, 17]}
      indices: {shape: [4, 3, 17], below: 9, dtype: int32}
      updates: {shape: [4, 3, 17]}
  - use: ordinary
    name: inner
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {axis: -2}
    inputs:
      x: {shape: [3, 9, 17]}
      indices: {shape: [3, 4, 17], below: 9}
      updates: {shape: [3, 4, 17]}
  - use: ordinary
    name: vector
    tier: full
    dtypes: [float32]
    checks: [forward]
    sizes: {n: 300, k: 129}
    inputs:
      x: {shape: [n]}
      indices: {shape: [k], below: n, distinct: true}
      updates: {shape: [k]}
  - use: ordinary
    name: no-indices
    dtypes: [float32]
    checks: [forward]
    sizes: {k: 0}
    inputs: *rows
  - use: [empty, layouts]
    checks: [forward]
    sizes: {k: 47}
    inputs: *rows
  - use: mixed-forms
    dtypes: [float64]
    sizes: {k: 47}
    inputs: *rows
  - use: mixed-forms
    name: others
    tier: full
    sizes: {k: 47}
    inputs: *rows
  - use: ordinary
    name: many
    tier: full
    dtypes: [float32]
    checks: [forward, grad]
    sizes: {rows: 65539, n: 5, k: 3}
    inputs: *rows
