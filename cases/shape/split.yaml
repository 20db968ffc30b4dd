op: split
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}
x-both: &both {use: ordinary, dtypes: float32, checks: [forward, grad]}
x-model: &model {use: ordinary, tier: full, dtypes: [float16, bfloat16, float32], checks: [forward, grad]}
x-usual: &usual
  attrs: {parts: [1, 3, 2], axis: -2}
  inputs: {x: {shape: [rows, 6, n]}}

cases:
  - name: table
    tier: smoke
    attrs: {parts: [1, 2], axis: -1}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
    expected: {outputs: [[[1], [4]], [[2, 3], [5, 6]]]}

  - name: axis-out-of-range
    raises: true
    dtypes: [float32, float64]
    attrs: {parts: [1, 1], axis: 2}
    inputs: {x: [[1, 2, 3], [4, 5, 6]]}
  - {name: too-long, raises: true, attrs: {parts: [2, 2], axis: 1}, inputs: {x: [[1, 2, 3], [4, 5, 6]]}}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float16, bfloat16, float32, float64, complex64, uint8, int32, int64, bool]}
  - {<<: *usual, use: subnormals}
  - {<<: *usual, use: layouts, checks: forward}
  - {<<: *usual, use: ties, dtypes: [float32, float64], checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty}
  - {<<: *usual, use: every-bit, name: long, dtypes: [float32, float64], sizes: {rows: 2, n: 5501}}
  - {<<: *both, name: last, attrs: {parts: [15, 16, 17], axis: -1}, inputs: {x: {shape: [5, 48]}}}
  - {<<: *both, name: equal, attrs: {parts: 3, axis: 1}, inputs: {x: {shape: [2, 51]}}}
  - {<<: *forward, name: first, attrs: {parts: 2}, inputs: {x: {shape: [4, 3, 2, 5]}}}
  - {<<: *both, name: empty-part, attrs: {parts: [2, 0, 3], axis: 1}, inputs: {x: {shape: [3, 5]}}}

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
    sizes: {rows: 2, n: 5501}
  - {<<: *forward, tier: full, name: whole, attrs: {parts: 1}, inputs: {x: {shape: [3, 5]}}}
  - {<<: *forward, tier: full, name: many, attrs: {parts: 17, axis: 1}, inputs: {x: {shape: [2, 17]}}}
  - {<<: *model, name: query-key-value, attrs: {parts: 3, axis: -1}, inputs: {x: {shape: [1, 128, 2304]}}}
