op: global_max_pool
cases:
  - name: table
    inputs: {x: [[[[1, -2], [4, 2]], [[-7, -3], [-5, -12]]]]}
    expected: [[[[4]], [[-3]]]]
  - {name: negative-with-nan, dtypes: [float16, bfloat16, float32], inputs: {x: [[[[-1, .nan], [-4, -2]], [[-7, -3], [-5, -12]]]]}}

probes:
  - {use: [ordinary, hard-values, empty], checks: [forward, grad], sizes: &sizes {rows: 2, n: 79}, inputs: &images {x: {shape: [rows, 67, 2, n]}}}
  - {use: [one-sign, infinities], dtypes: [float32], checks: [forward], sizes: *sizes, inputs: *images}
  - {use: [layouts, mixed-forms], checks: [forward], inputs: {x: {shape: [1, 9, 1, 1, 8209]}}}
