op: reshape
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}
x-both: &both {use: ordinary, dtypes: float32, checks: [forward, grad]}
x-model: &model {use: ordinary, tier: full, dtypes: [float16, bfloat16, float32], checks: [forward, grad]}
x-usual: &usual
  attrs: {shape: [2, -1]}
  inputs: {x: {shape: [rows, 2, n]}}

cases:
  - name: table
    tier: smoke
    attrs: {shape: [3, -1]}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
    expected: [[1, 2], [3, 4], [5, 6]]

  - {name: other-size, raises: true, attrs: {shape: [4, 2]}, inputs: {x: [[1, 2, 3], [4, 5, 6]]}}
  - {name: indivisible, raises: true, attrs: {shape: [4, -1]}, inputs: {x: [[1, 2, 3], [4, 5, 6]]}}
  - {name: two-unknown, raises: true, attrs: {shape: [-1, -1]}, inputs: {x: [[1, 2, 3], [4, 5, 6]]}}

  - name: gradient-at-any-batch
    description: The gradient goes back to a shape that is symbolic.
    checks: [grad]
    attrs: {shape: [-1]}
    sizes: {n: [3, 2]}
    inputs:
      x: {uniform: [1, 2], shape: [n, 2]}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float16, bfloat16, float32, float64, complex64, uint8, int32, int64, bool]}
  - {<<: *usual, use: subnormals}
  - {<<: *usual, use: layouts, checks: forward}
  - {<<: *usual, use: ties, dtypes: [float32, float64], checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty}
  - {<<: *usual, use: every-bit, name: long, dtypes: [float32, float64], sizes: {rows: 2, n: 33001}}
  - {<<: *both, vary: {shape: [[120], [5, -1, 3], [1, 2, 2, 1, 6, 5]]}, inputs: {x: {shape: [2, 3, 4, 5]}}}
  - {<<: *forward, name: to-scalar, attrs: {shape: []}, inputs: {x: {shape: [1, 1]}}}
  - {<<: *forward, name: from-scalar, attrs: {shape: [1, -1]}, inputs: {x: {shape: []}}}
  - {<<: *forward, name: zero-is-zero, attrs: {shape: [0, 5]}, inputs: {x: {shape: [3, 0]}}}

  - <<: *usual
    use: every-bit
    tier: full
    dtypes: [complex128, int8, int16, uint16, uint32, uint64, float8_e4m3fn, float8_e5m2]
  - {<<: *usual, use: layouts, tier: full, checks: grad}
  - {<<: *usual, use: ties, tier: full, dtypes: [float16, bfloat16], checks: grad}
  - {<<: *usual, use: ordinary, tier: full, dtypes: [complex64, complex128], checks: grad}
  - {<<: *usual, use: mixed-forms, tier: full, dtypes: [float16, bfloat16, complex64, int8, int64, bool]}
  - {<<: *usual, use: ordinary, tier: full, dtypes: [float16, bfloat16, float64, complex128], checks: gradgrad}
  - <<: *usual
    use: every-bit
    name: long
    tier: full
    dtypes: [float16, bfloat16, int8, int64, bool]
    sizes: {rows: 2, n: 33001}
  - {<<: *model, name: heads, attrs: {shape: [2, 128, 12, 64]}, inputs: {x: {shape: [2, 128, 768]}}}
