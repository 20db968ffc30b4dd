op: tile
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}
x-both: &both {use: ordinary, dtypes: float32, checks: [forward, grad]}
x-model: &model {use: ordinary, tier: full, dtypes: [float16, bfloat16, float32], checks: [forward, grad]}
x-usual: &usual
  attrs: {repetitions: [2, 3]}
  inputs: {x: {shape: [rows, n]}}

cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {repetitions: [2, 2]}
    inputs:
      x: [[1, 2], [3, 4]]
    expected: [[1, 2, 1, 2], [3, 4, 3, 4], [1, 2, 1, 2], [3, 4, 3, 4]]

probes:
  - {<<: *usual, use: [every-bit, subnormals, layouts]}
  - {<<: *usual, use: ties, checks: grad}
  - {<<: *usual, use: ordinary, dtypes: complex64, checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty}
  - <<: *usual
    use: every-bit
    name: long
    dtypes: [float32, float64]
    sizes: {rows: 2, n: 33001}
    attrs: {repetitions: [1, 2]}
  - {<<: *both, vary: {repetitions: [[1, 17, 1], [3, 1, 2], [2, 0, 1]]}, inputs: {x: {shape: [2, 1, 5]}}}
  - {<<: *forward, name: other-rank, vary: {repetitions: [[2], [2, 1, 3]]}, inputs: {x: {shape: [3, 5]}}}
  - {<<: *forward, name: once, attrs: {repetitions: [1, 1]}, inputs: {x: {shape: [3, 5]}}}
  - {<<: *both, name: rank-5, attrs: {repetitions: [2, 1, 2, 3, 2]}, inputs: {x: {shape: [2, 3, 1, 2, 3]}}}

  - {<<: *usual, use: mixed-forms, tier: full, dtypes: [float16, bfloat16, complex64, int8, int64, bool]}
  - {<<: *usual, use: ordinary, tier: full, dtypes: [float16, bfloat16, float64, complex128], checks: gradgrad}
  - <<: *usual
    use: every-bit
    name: long
    tier: full
    dtypes: [float16, bfloat16, int8, int64, bool]
    sizes: {rows: 2, n: 33001}
    attrs: {repetitions: [1, 2]}
  - {<<: *model, name: grouped-keys, attrs: {repetitions: [1, 4, 1, 1]}, inputs: {x: {shape: [1, 8, 128, 64]}}}
