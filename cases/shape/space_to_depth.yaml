op: space_to_depth
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}
x-both: &both {use: ordinary, dtypes: float32, checks: [forward, grad]}
x-model: &model {use: ordinary, tier: full, dtypes: [float16, bfloat16, float32], checks: [forward, grad]}
x-usual: &usual
  attrs: {block: 2}
  sizes: {rows: 2, n: 78}
  inputs: {x: {shape: [rows, 3, 4, n]}}

cases:
  - name: table
    tier: smoke
    attrs: {block: 2}
    inputs:
      x: [[[[1, 3], [5, 7]], [[2, 4], [6, 8]]]]
    expected: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]]

  - name: table-crd
    attrs: {block: 2, order: crd}
    inputs:
      x: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]
    expected: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]]

  - {name: indivisible, raises: true, attrs: {block: 2}, inputs: {x: {tile: [1], shape: [1, 1, 4, 3]}}}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float16, bfloat16, float32, float64, complex64, uint8, int32, int64, bool]}
  - {<<: *usual, use: subnormals}
  - {<<: *usual, use: layouts, checks: forward}
  - {<<: *usual, use: ties, dtypes: [float32, float64], checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty}
  - {<<: *usual, use: every-bit, name: long, dtypes: [float32, float64], sizes: {rows: 1, n: 5502}}
  - use: every-bit
    name: crd
    dtypes: [float16, float64, uint8]
    attrs: {block: 2, order: crd}
    inputs: {x: {shape: [2, 3, 6, 34]}}
  - {<<: *both, attrs: {block: 3}, vary: {order: [dcr, crd]}, inputs: {x: {shape: [2, 2, 6, 15]}}}
  - {<<: *forward, name: one-block, attrs: {block: 4}, inputs: {x: {shape: [1, 3, 4, 4]}}}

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
    sizes: {rows: 1, n: 5502}
  - {<<: *model, name: patches, attrs: {block: 4}, inputs: {x: {shape: [1, 3, 224, 224]}}}
