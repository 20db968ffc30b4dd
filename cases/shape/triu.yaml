op: triu
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}
x-both: &both {use: ordinary, dtypes: float32, checks: [forward, grad]}
x-model: &model {use: ordinary, tier: full, dtypes: [float16, bfloat16, float32], checks: [forward, grad]}
x-usual: &usual
  attrs: {k: -1}
  sizes: {rows: 77}
  inputs: {x: {shape: [rows, n]}}

cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {k: 1}
    inputs:
      x: [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
    expected: [[0, 2, 3], [0, 0, 6], [0, 0, 0]]

probes:
  - {<<: *usual, use: [every-bit, subnormals, layouts]}
  - {<<: *usual, use: ties, checks: grad}
  - {<<: *usual, use: ordinary, dtypes: complex64, checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty}
  - {<<: *usual, use: every-bit, name: long, dtypes: [float32, float64], sizes: {rows: 3, n: 22001}}
  - {<<: *forward, name: tall, vary: {k: [-17, -16, -2, 1, 4, 5]}, inputs: {x: {shape: [2, 17, 5]}}}
  - {<<: *both, name: batches, inputs: {x: {shape: [2, 3, 16, 16]}}}
  - {<<: *forward, name: row, attrs: {k: 2}, inputs: {x: {shape: [1, 9]}}}
  - {<<: *forward, name: far, vary: {k: [4294967297]}, inputs: {x: {shape: [3, 4]}}}

  - {<<: *usual, use: mixed-forms, tier: full, dtypes: [float16, bfloat16, complex64, int8, int64, bool]}
  - {<<: *usual, use: ordinary, tier: full, dtypes: [float16, bfloat16, float64, complex128], checks: gradgrad}
  - <<: *usual
    use: every-bit
    name: long
    tier: full
    dtypes: [float16, bfloat16, int8, int64, bool]
    sizes: {rows: 3, n: 22001}
  - {<<: *model, name: causal-mask, inputs: {x: {shape: [4, 256, 256]}}}
