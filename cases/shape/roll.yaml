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
  - {<<: *usual, use: every-bit, dtypes: [float16, bfloat16, float32, float64, complex64, uint8, int32, int64, bool]}
  - {<<: *usual, use: subnormals}
  - {<<: *usual, use: layouts, checks: forward}
  - {<<: *usual, use: ties, dtypes: [float32, float64], checks: grad}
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
  - {<<: *model, name: shifted-window, attrs: {shift: [-3, -3], axis: [1, 2]}, inputs: {x: {shape: [1, 56, 56, 96]}}}
