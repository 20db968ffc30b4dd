op: gather
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {axis: 1}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [2, 0, 2]
    expected: [[3, 1, 3], [6, 4, 6]]
  - name: repeats
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [1, 1]
    expected: [[4, 5, 6], [4, 5, 6]]
    cotangent: [[1, 2, 3], [10, 20, 30]]
    expected_grad: {x: [[0, 0, 0], [11, 22, 33]]}
    checks: [forward, grad]
  - name: scalar-index
    attrs: {axis: -1}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: 1
    expected: [2, 5]
  - name: no-indices
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: {values: [], shape: [0]}
    expected: {values: [], shape: [0, 3]}
  - name: invalid-axis
    dtypes: [float32, float64]
    attrs: {axis: 2}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [0]
    raises: true

probes:
  - use: every-bit
    dtypes: [float16, bfloat16, float32, float64, complex64, int8, int32, int64, uint8, bool, float8_e4m3fn]
    attrs: {axis: 1}
    sizes: {k: 211}
    inputs: &columns
      x: {shape: [rows, n]}
      indices: {shape: [k], below: n}
  - use: every-bit
    tier: full
    dtypes: [complex128, int16, uint16, uint32, uint64, float8_e5m2]
    attrs: {axis: 1}
    sizes: {k: 211}
    inputs: *columns
  - use: ordinary
    dtypes: [float32, float64]
    checks: [forward, grad, gradgrad]
    attrs: {axis: 1}
    sizes: {k: 211}
    inputs: *columns
  - use: ordinary
    dtypes: [float16, complex64]
    checks: [forward, grad]
    attrs: {axis: 1}
    sizes: {k: 211}
    inputs: *columns
  - use: ordinary
    tier: full
    dtypes: [bfloat16, complex128]
    checks: [forward, grad, gradgrad]
    attrs: {axis: 1}
    sizes: {k: 211}
    inputs: *columns
  - use: ordinary
    tier: full
    dtypes: [float16, complex64]
    checks: [gradgrad]
    attrs: {axis: 1}
    sizes: {k: 211}
    inputs: *columns
  - use: subnormals
    attrs: {axis: 1}
    sizes: {k: 211}
    inputs: *columns
  - use: [index-patterns, ties]
    dtypes: [float32, float64]
    checks: [forward, grad]
    attrs: {axis: 1}
    sizes: {k: 211}
    inputs: *columns
  - use: index-patterns
    name: far
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {axis: 1}
    sizes: {rows: 2, n: 100003, k: 211}
    inputs: *columns
  - use: [ordinary, index-patterns]
    name: negative
    dtypes: [float32, float64]
    checks: [forward, grad]
    attrs: {axis: 1, allow_negative: true}
    sizes: {k: 211}
    inputs:
      x: {shape: [rows, n]}
      indices: {shape: [k], below: n, negative: true}
  - use: ordinary
    dtypes: [float32]
    checks: [forward]
    vary: {axis: [0, -2]}
    inputs:
      x: {shape: [5, 5, 5]}
      indices: {shape: [2, 3], below: 5, dtype: int32}
  - use: ordinary
    name: inner
    dtypes: [float64]
    checks: [forward]
    attrs: {axis: -2}
    inputs:
      x: {shape: [5, 5, 5]}
      indices: {shape: [7], below: 5}
  - use: ordinary
    name: slices
    tier: full
    dtypes: [float32]
    checks: [forward]
    sizes: {k: 37}
    vary: {n: [1, 16, 129]}
    inputs: &slices
      x: {shape: [300, n]}
      indices: {shape: [k], below: 300}
  - use: [empty, layouts]
    checks: [forward]
    attrs: {axis: 1}
    sizes: {k: 211}
    inputs: *columns
  - use: mixed-forms
    dtypes: [float64]
    attrs: {axis: 1}
    sizes: {k: 211}
    inputs: *columns
  - use: mixed-forms
    name: others
    tier: full
    attrs: {axis: 1}
    sizes: {k: 211}
    inputs: *columns
  - use: [ordinary, index-patterns]
    name: many
    tier: full
    dtypes: [float32]
    checks: [forward, grad]
    sizes: {n: 3, k: 65539}
    inputs: *slices
