op: diagonal
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}
x-both: &both {use: ordinary, dtypes: float32, checks: [forward, grad]}
x-model: &model {use: ordinary, tier: full, dtypes: [float16, bfloat16, float32], checks: [forward, grad]}
x-usual: &usual
  attrs: {offset: 62}
  inputs: {x: {shape: [rows, 18, n]}}

cases:
  - name: table
    tier: smoke
    attrs: {offset: 1}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
    expected: [2, 6]

  - {name: vector, raises: true, inputs: {x: [1, 2, 3]}}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float16, bfloat16, float32, float64, complex64, uint8, int32, int64, bool]}
  - {<<: *usual, use: subnormals}
  - {<<: *usual, use: layouts, checks: forward}
  - {<<: *usual, use: ties, dtypes: [float32, float64], checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty}
  - <<: *usual
    use: every-bit
    name: long
    dtypes: [float32, float64]
    sizes: {rows: 2, n: 4201}
    attrs: {offset: 4190}
  - {<<: *forward, name: tall, vary: {offset: [-16, -2, 0, 4, 6]}, inputs: {x: {shape: [2, 17, 5]}}}
  - {<<: *both, name: outer-axes, attrs: {offset: 1, axes: [0, 2]}, inputs: {x: {shape: [4, 3, 5, 2]}}}
  - <<: *forward
    dtypes: [float32, float64]
    name: swapped-axes
    attrs: {offset: 1, axes: [-1, 1]}
    inputs: {x: {shape: [2, 5, 3]}}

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
    sizes: {rows: 2, n: 4201}
    attrs: {offset: 4190}
  - {<<: *both, tier: full, name: square, attrs: {offset: -1}, inputs: {x: {shape: [67, 67]}}}
  - {<<: *model, name: similarities, inputs: {x: {shape: [512, 512]}}}
