op: transpose
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}
x-both: &both {use: ordinary, dtypes: float32, checks: [forward, grad]}
x-model: &model {use: ordinary, tier: full, dtypes: [float16, bfloat16, float32], checks: [forward, grad]}
x-usual: &usual
  # A cycle, unlike a swap, differs from its inverse.
  attrs: {axes: [-1, 0, 1]}
  inputs: {x: {shape: [rows, 3, n]}}

cases:
  - name: table
    tier: smoke
    attrs: {axes: [2, 0, 1]}
    inputs:
      x: [[[1, 2, 3], [4, 5, 6]]]
    expected: [[[1, 4]], [[2, 5]], [[3, 6]]]

  - {name: axis-twice, raises: true, attrs: {axes: [0, 0]}, inputs: {x: [[1, 2, 3], [4, 5, 6]]}}
  - {name: axis-out-of-range, raises: true, attrs: {axes: [0, 2]}, inputs: {x: [[1, 2, 3], [4, 5, 6]]}}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float16, bfloat16, float32, float64, complex64, uint8, int32, int64, bool]}
  - {<<: *usual, use: subnormals}
  - {<<: *usual, use: layouts, checks: forward}
  - {<<: *usual, use: ties, dtypes: [float32, float64], checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty}
  - {<<: *usual, use: every-bit, name: long, dtypes: [float32, float64], sizes: {rows: 2, n: 33001}}
  - {<<: *forward, name: matrix, vary: {rows: [16, 17], n: [15, 128]}}
  - {use: every-bit, name: matrix, dtypes: [float16, float64, uint8], inputs: {x: {shape: [67, 129]}}}
  - <<: *forward
    vary: {axes: [[0, 2, 3, 1], [0, 3, 1, 2], [0, 2, 1, 3], [0, 1, 2, 3]]}
    inputs: {x: {shape: [2, 17, 5, 9]}}
  - {<<: *forward, name: reversed, inputs: {x: {shape: [2, 1, 3, 4]}}}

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
  - <<: *both
    tier: full
    name: rank-7
    attrs: {axes: [5, 0, 3, 6, 1, 4, 2]}
    inputs: {x: {shape: [2, 3, 1, 2, 4, 3, 2]}}
  - {<<: *forward, tier: full, name: scalar, inputs: {x: {shape: []}}}
  - {<<: *model, name: heads, attrs: {axes: [0, 2, 1, 3]}, inputs: {x: {shape: [2, 128, 12, 64]}}}
  - {<<: *model, name: channels-last, attrs: {axes: [0, 2, 3, 1]}, inputs: {x: {shape: [1, 64, 56, 56]}}}
