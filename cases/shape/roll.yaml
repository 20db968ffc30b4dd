op: roll
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}
x-both: &both {use: ordinary, dtypes: float32, checks: [forward, grad]}
x-model: &model {use: ordinary, tier: full, dtypes: [float16, bfloat16, float32], checks: [forward, grad]}
x-usual: &usual
  attrs: {shift: [3, -5], axis: [0, -1]}
  inputs: {x: {shape: [rows, 3, n]}}

cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {shift: 1, axis: -1}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
    expected: [[3, 1, 2], [6, 4, 5]]

  - name: axis-out-of-range
    raises: true
    dtypes: [float32, float64]
    attrs: {shift: 1, axis: 2}
    inputs: {x: [[1, 2, 3], [4, 5, 6]]}

probes:
  - {<<: *usual, use: [every-bit, subnormals, layouts]}
  - {<<: *usual, use: ties, checks: grad}
  - {<<: *usual, use: ordinary, dtypes: complex64, checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty}
  - {<<: *usual, use: every-bit, name: long, dtypes: [float32, float64], sizes: {rows: 2, n: 33001}}
  - <<: *forward
    dtypes: [float32, float64]
    name: middle
    attrs: {shift: 2, axis: -2}
    inputs: {x: {shape: [2, 5, 17]}}
  - {<<: *both, name: flattened, attrs: {shift: 7}, inputs: {x: {shape: [3, 4, 5]}}}
  - {<<: *forward, attrs: {axis: 1}, vary: {shift: [0, 16, 17, 40, -40]}, inputs: {x: {shape: [3, 17]}}}

  - {<<: *usual, use: mixed-forms, tier: full, dtypes: [float16, bfloat16, complex64, int8, int64, bool]}
  - {<<: *usual, use: ordinary, tier: full, dtypes: [float16, bfloat16, float64, complex128], checks: gradgrad}
  - <<: *usual
    use: every-bit
    name: long
    tier: full
    dtypes: [float16, bfloat16, int8, int64, bool]
    sizes: {rows: 2, n: 33001}
  - {<<: *model, name: shifted-window, attrs: {shift: [-3, -3], axis: [1, 2]}, inputs: {x: {shape: [1, 56, 56, 96]}}}
