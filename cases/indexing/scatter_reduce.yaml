op: scatter_reduce
x-inputs: &inputs {x: [2, -3, 4], indices: [1, 1, 0], updates: [-5, -7, 3]}

cases:
  - {name: table, attrs: {reduction: max}, inputs: *inputs, expected: [3, -3, 4]}
  - {name: table-mul, attrs: {reduction: mul}, inputs: *inputs, expected: [6, -105, 4], checks: [forward, gradgrad]}
  - {name: table-min, attrs: {reduction: min, include_self: false}, inputs: *inputs, expected: [3, -7, 4]}
  - {name: table-mean, attrs: {reduction: mean}, inputs: *inputs, expected: [2.5, -5, 4]}
  - {name: floored, dtypes: int32, attrs: {reduction: mean, include_self: false}, inputs: {<<: *inputs, updates: [-5, -8, 3]}, expected: [3, -7, 4]}
  - name: negative
    dtypes: [float32, float64]
    checks: [forward, grad]
    attrs: {reduction: min, axis: -2, allow_negative: true}
    inputs:
      x: {uniform: [-2, 2], shape: [2, 5, 3]}
      indices: {tile: [-1, 0, -4, 2, 4], shape: [2, 4, 3]}
      updates: {uniform: [-2, 2], shape: [2, 4, 3]}
  - {name: invalid-axis, attrs: {reduction: max, axis: 1}, inputs: *inputs, raises: true}

x-usual: &usual
  attrs: {reduction: max}
  sizes: {k: 131}
  inputs: {x: {shape: [rows, n]}, indices: {shape: [rows, k], below: n}, updates: {shape: [rows, k]}}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: indexed-sums, dtypes: [float32]}
  - {<<: *usual, use: indexed-sums, tier: full, dtypes: [float16, bfloat16, float64, int8, int32, int64, uint8]}
  - {<<: [*both, *usual], dtypes: [float64]}
  - {<<: [*both, *usual], name: multiplying, attrs: {reduction: mul}, sizes: {k: 47}}
  - {<<: [*both, *usual], name: adding, tier: full, dtypes: [float16, float32, int32], vary: {reduction: [add, mean]}}
  - {<<: [*both, *usual], name: alone, attrs: {include_self: false}, vary: {reduction: [min, mean]}}
  - {<<: [*forward, *usual], use: index-patterns, name: far, sizes: {rows: 1, n: 66001, k: 11}}
