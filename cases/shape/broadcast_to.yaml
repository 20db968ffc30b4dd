op: broadcast_to
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}
x-both: &both {use: ordinary, dtypes: float32, checks: [forward, grad]}
x-model: &model {use: ordinary, tier: full, dtypes: [float16, bfloat16, float32], checks: [forward, grad]}
x-usual: &usual
  attrs: {shape: [2, 7, 3, 79]}
  inputs: {x: {shape: [rows, 1, n]}}

cases:
  - name: table
    tier: smoke
    attrs: {shape: [2, 2, 3]}
    inputs:
      x: [[1], [2]]
    expected: [[[1, 1, 1], [2, 2, 2]], [[1, 1, 1], [2, 2, 2]]]

  - {name: mismatched, raises: true, attrs: {shape: [2, 6]}, inputs: {x: [[1, 2, 3], [4, 5, 6]]}}

probes:
  - {<<: *usual, use: every-bit, without: [symbolic-batch, symbolic-length], dtypes: [float16, bfloat16, float32, float64, complex64, uint8, int32, int64, bool]}
  - {<<: *usual, use: subnormals}
  - {<<: *usual, use: layouts, checks: forward}
  - {<<: *usual, use: ties, dtypes: [float16, float32, float64], checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty, attrs: {shape: [2, 0, 3, 79]}}
  - <<: *usual
    use: every-bit
    name: long
    dtypes: [float32, float64]
    sizes: {rows: 2, n: 33001}
    attrs: {shape: [2, 2, 33001]}
  - {<<: *both, name: scalar, attrs: {shape: [5, 19]}, inputs: {x: {shape: []}}}
  - use: ordinary
    name: bias
    dtypes: [float16, bfloat16, float32]
    checks: grad
    attrs: {shape: [4100, 3]}
    inputs: {x: {shape: [3]}}
  - {<<: *both, name: to-nothing, attrs: {shape: [0, 3]}, inputs: {x: {shape: [1, 3]}}}

  - <<: *usual
    use: every-bit
    tier: full
    dtypes: [complex128, int8, int16, uint16, uint32, uint64, float8_e4m3fn, float8_e5m2]
  - {<<: *usual, use: layouts, tier: full, checks: grad}
  - {<<: *usual, use: ties, tier: full, dtypes: [bfloat16], checks: grad}
  - {<<: *usual, use: ordinary, tier: full, dtypes: [complex64, complex128], checks: grad}
  - {<<: *usual, use: mixed-forms, tier: full, dtypes: [float16, bfloat16, complex64, int8, int64, bool]}
  - {<<: *usual, use: ordinary, tier: full, dtypes: [float16, bfloat16, float64, complex128], checks: gradgrad}
  - <<: *usual
    use: every-bit
    name: long
    tier: full
    dtypes: [float16, bfloat16, int8, int64, bool]
    sizes: {rows: 2, n: 33001}
    attrs: {shape: [2, 2, 33001]}
  - {<<: *both, tier: full, name: column, attrs: {shape: [5, 129]}, inputs: {x: {shape: [5, 1]}}}
  - {<<: *forward, tier: full, name: unchanged, attrs: {shape: [5, 19]}, inputs: {x: {shape: [5, 19]}}}
  - <<: *forward
    tier: full
    name: alternating
    attrs: {shape: [2, 3, 4, 5, 2]}
    inputs: {x: {shape: [1, 3, 1, 5, 1]}}
  - {<<: *model, name: mask, attrs: {shape: [2, 12, 128, 128]}, inputs: {x: {shape: [2, 1, 1, 128]}}}
