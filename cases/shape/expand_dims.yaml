op: expand_dims
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}
x-both: &both {use: ordinary, dtypes: float32, checks: [forward, grad]}
x-model: &model {use: ordinary, tier: full, dtypes: [float16, bfloat16, float32], checks: [forward, grad]}
x-usual: &usual
  attrs: {axis: -2}
  inputs: {x: {shape: [rows, n]}}

cases:
  - name: table
    tier: smoke
    attrs: {axis: -1}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
    expected: [[[1], [2], [3]], [[4], [5], [6]]]

  - name: axis-too-high
    raises: true
    dtypes: [float32, float64]
    attrs: {axis: 3}
    inputs: {x: [[1, 2, 3], [4, 5, 6]]}
  - {name: axis-too-low, raises: true, attrs: {axis: -4}, inputs: {x: [[1, 2, 3], [4, 5, 6]]}}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float16, bfloat16, float32, float64, complex64, uint8, int32, int64, bool]}
  - {<<: *usual, use: subnormals}
  - {<<: *usual, use: layouts, checks: forward}
  - {<<: *usual, use: ties, dtypes: [float32, float64], checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty}
  - {<<: *usual, use: every-bit, name: long, dtypes: [float32, float64], sizes: {rows: 2, n: 33001}}
  - {<<: *forward, vary: {axis: [0, 1, 3, -1, -4]}, inputs: {x: {shape: [2, 3, 5]}}}
  - {<<: *both, name: scalar, inputs: {x: {shape: []}}}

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
  - {<<: *model, name: mask, attrs: {axis: 1}, inputs: {x: {shape: [2, 128, 128]}}}
