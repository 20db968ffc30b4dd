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
    dtypes: [float32, int32]
    attrs: {shape: [2, 2, 3]}
    inputs:
      x: [[1], [2]]
    expected: [[[1, 1, 1], [2, 2, 2]], [[1, 1, 1], [2, 2, 2]]]

  - {name: mismatched, raises: true, attrs: {shape: [2, 6]}, inputs: {x: [[1, 2, 3], [4, 5, 6]]}}

probes:
  - {<<: *usual, use: [every-bit, subnormals, layouts]}
  - {<<: *usual, use: ties, checks: grad}
  - {<<: *usual, use: ordinary, dtypes: complex64, checks: grad}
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
  - {<<: *both, name: column, attrs: {shape: [5, 129]}, inputs: {x: {shape: [5, 1]}}}
  - {<<: *forward, name: unchanged, attrs: {shape: [5, 19]}, inputs: {x: {shape: [5, 19]}}}
  - {<<: *forward, name: alternating, attrs: {shape: [2, 3, 4, 5, 2]}, inputs: {x: {shape: [1, 3, 1, 5, 1]}}}
  - {<<: *both, name: to-nothing, attrs: {shape: [0, 3]}, inputs: {x: {shape: [1, 3]}}}
  - use: ordinary
    name: bias
    dtypes: [float16, bfloat16, float32]
    checks: grad
    attrs: {shape: [4100, 3]}
    inputs: {x: {shape: [3]}}

  - {<<: *usual, use: mixed-forms, tier: full, dtypes: [float16, bfloat16, complex64, int8, int64, bool]}
  - {<<: *usual, use: ordinary, tier: full, dtypes: [float16, bfloat16, float64, complex128], checks: gradgrad}
  - <<: *usual
    use: every-bit
    name: long
    tier: full
    dtypes: [float16, bfloat16, int8, int64, bool]
    sizes: {rows: 2, n: 33001}
    attrs: {shape: [2, 2, 33001]}
  - {<<: *model, name: mask, attrs: {shape: [2, 12, 128, 128]}, inputs: {x: {shape: [2, 1, 1, 128]}}}
