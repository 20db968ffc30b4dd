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
    attrs: {repetitions: [2, 2]}
    inputs:
      x: [[1, 2], [3, 4]]
    expected: [[1, 2, 1, 2], [3, 4, 3, 4], [1, 2, 1, 2], [3, 4, 3, 4]]

probes:
  - {<<: *usual, use: every-bit, dtypes: [float16, bfloat16, float32, float64, complex64, uint8, int32, int64, bool]}
  - {<<: *usual, use: subnormals}
  - {<<: *usual, use: layouts, checks: forward}
  - {<<: *usual, use: ties, dtypes: [float16, float32, float64], checks: grad}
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
    attrs: {repetitions: [1, 2]}
  - {<<: *forward, tier: full, name: once, attrs: {repetitions: [1, 1]}, inputs: {x: {shape: [3, 5]}}}
  - {<<: *both, tier: full, name: rank-5, attrs: {repetitions: [2, 1, 2, 3, 2]}, inputs: {x: {shape: [2, 3, 1, 2, 3]}}}
  - {<<: *model, name: grouped-keys, attrs: {repetitions: [1, 4, 1, 1]}, inputs: {x: {shape: [1, 8, 128, 64]}}}
