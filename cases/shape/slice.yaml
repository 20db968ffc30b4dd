op: slice
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}
x-both: &both {use: ordinary, dtypes: float32, checks: [forward, grad]}
x-model: &model {use: ordinary, tier: full, dtypes: [float16, bfloat16, float32], checks: [forward, grad]}
x-usual: &usual
  attrs: {starts: [2, -4], stops: [100000, -1], steps: [2, 1], axes: [-1, 1]}
  inputs: {x: {shape: [rows, 5, n]}}

cases:
  - name: table
    tier: smoke
    attrs: {starts: [-1, 0], stops: [9, 3], steps: [1, 2]}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
    expected: [[4, 6]]

  - name: step-of-zero
    raises: true
    attrs: {starts: [0], stops: [2], steps: [0]}
    inputs: {x: [[1, 2, 3], [4, 5, 6]]}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float16, bfloat16, float32, float64, complex64, uint8, int32, int64, bool]}
  - {<<: *usual, use: subnormals}
  - {<<: *usual, use: layouts, checks: forward}
  - {<<: *usual, use: ties, dtypes: [float32, float64], checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty}
  - {<<: *usual, use: every-bit, name: long, dtypes: [float32, float64], sizes: {rows: 2, n: 8201}}
  - {<<: *both, name: box, attrs: {starts: [1, 2, 15], stops: [3, 4, 32]}, inputs: {x: {shape: [4, 5, 33]}}}
  - <<: *both
    dtypes: [float32, float64]
    name: backwards
    attrs: {starts: [-2, 17], stops: [0, 1], steps: [-1, -3]}
    inputs: {x: {shape: [5, 19]}}
  - <<: *forward
    name: backwards-from-beyond
    attrs: {starts: [30], stops: [-30], steps: [-1], axes: [1]}
    inputs: {x: {shape: [5, 19]}}
  - <<: *forward
    name: to-the-highest
    attrs: {starts: [1], stops: [9223372036854775807], axes: [-1]}
    inputs: {x: {shape: [2, 19]}}
  - <<: *forward
    name: to-the-lowest
    attrs: {starts: [-1], stops: [-9223372036854775808], steps: [-2], axes: [-1]}
    inputs: {x: {shape: [2, 19]}}
  - {<<: *both, name: crossed, attrs: {starts: [3], stops: [1]}, inputs: {x: {shape: [5, 3]}}}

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
    sizes: {rows: 2, n: 8201}
  - <<: *forward
    tier: full
    name: bounds
    attrs: {steps: [3], axes: [1]}
    vary: {starts: [[-30], [-7]], stops: [[-2], [30]]}
    inputs: {x: {shape: [2, 19]}}
  - {<<: *forward, tier: full, name: beyond, attrs: {starts: [7], stops: [9]}, inputs: {x: {shape: [5, 3]}}}
  - <<: *forward
    tier: full
    name: wide-step
    attrs: {starts: [1], stops: [5], steps: [100]}
    inputs: {x: {shape: [5, 3]}}
  - <<: *model
    name: focus
    attrs: {starts: [1, 0], stops: [224, 224], steps: [2, 2], axes: [2, 3]}
    inputs: {x: {shape: [1, 3, 224, 224]}}
