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
    dtypes: [float32, int32]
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

probes:
  - {<<: *usual, use: [every-bit, subnormals, layouts]}
  - {<<: *usual, use: ties, checks: grad}
  - {<<: *usual, use: ordinary, dtypes: complex64, checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty}
  - {<<: *usual, use: every-bit, name: long, dtypes: [float32, float64], sizes: {rows: 2, n: 33001}}
  - {<<: *both, vary: {axis: [0, 3]}, inputs: {"xs[0]": {shape: [2, 3, 17]}, "xs[1]": {shape: [2, 3, 17]}}}
  - {<<: *forward, name: lowest-axis, attrs: {axis: -3}, inputs: {"xs[0]": {shape: [3, 5]}, "xs[1]": {shape: [3, 5]}}}
  - {<<: *both, name: scalars, inputs: {"xs[0]": {shape: []}, "xs[1]": {shape: []}, "xs[2]": {shape: []}}}
  - {<<: *forward, name: alone, attrs: {axis: 1}, inputs: {"xs[0]": {shape: [3, 5]}}}

  - {<<: *usual, use: mixed-forms, tier: full, dtypes: [float16, bfloat16, complex64, int8, int64, bool]}
  - {<<: *usual, use: ordinary, tier: full, dtypes: [float16, bfloat16, float64, complex128], checks: gradgrad}
  - <<: *usual
    use: every-bit
    name: long
    tier: full
    dtypes: [float16, bfloat16, int8, int64, bool]
    sizes: {rows: 2, n: 33001}
  - <<: *model
    name: pairs
    attrs: {axis: -1}
    inputs: {"xs[0]": {shape: [2, 128, 12, 32]}, "xs[1]": {shape: [2, 128, 12, 32]}}
