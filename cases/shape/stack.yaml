op: stack
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}
x-both: &both {use: ordinary, dtypes: float32, checks: [forward, grad]}
x-model: &model {use: ordinary, tier: full, dtypes: [float16, bfloat16, float32], checks: [forward, grad]}
x-usual: &usual
  attrs: {axis: -2}
  inputs: {"xs[0]": {shape: [rows, n]}, "xs[1]": {shape: [rows, n]}, "xs[2]": {shape: [rows, n]}}

cases:
  - name: table
    tier: smoke
    attrs: {axis: -1}
    inputs:
      xs: [[1, 2, 3], [4, 5, 6]]
    expected: [[1, 4], [2, 5], [3, 6]]

  - name: axis-out-of-range
    raises: true
    dtypes: [float32, float64]
    attrs: {axis: 3}
    inputs: {xs: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]}
  - {name: mismatched, raises: true, inputs: {xs: [[1, 2], [3, 4, 5]]}}

  - name: subnormal-constant
    description: A constant is copied as exactly as an input that is fed.
    dtypes: [float32]
    inputs:
      xs: [[1, 4e-39], {values: [2, 4e-39], constant: true}]

probes:
  - {<<: *usual, use: every-bit, dtypes: [float16, bfloat16, float32, float64, complex64, uint8, int32, int64, bool]}
  - {<<: *usual, use: subnormals}
  - {<<: *usual, use: layouts, checks: forward}
  - {<<: *usual, use: ties, dtypes: [float32, float64], checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty}
  - {<<: *usual, use: every-bit, name: long, dtypes: [float32, float64], sizes: {rows: 2, n: 33001}}
  - {<<: *both, vary: {axis: [0, 3]}, inputs: {"xs[0]": {shape: [2, 3, 17]}, "xs[1]": {shape: [2, 3, 17]}}}
  - {<<: *forward, name: lowest-axis, attrs: {axis: -3}, inputs: {"xs[0]": {shape: [3, 5]}, "xs[1]": {shape: [3, 5]}}}
  - {<<: *both, name: scalars, inputs: {"xs[0]": {shape: []}, "xs[1]": {shape: []}, "xs[2]": {shape: []}}}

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
  - {<<: *forward, tier: full, name: alone, attrs: {axis: 1}, inputs: {"xs[0]": {shape: [3, 5]}}}
  - <<: *model
    name: pairs
    attrs: {axis: -1}
    inputs: {"xs[0]": {shape: [2, 128, 12, 32]}, "xs[1]": {shape: [2, 128, 12, 32]}}
