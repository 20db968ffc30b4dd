op: conv_transpose3d
cases:
  - name: table
    attrs: {stride: [2, 1, 1]}
    inputs:
      x: [[[[[-3, 7]], [[6, -6]]]]]
      weight: [[[[[2, -5]], [[-1, 4]]]]]
      bias: [7]
    expected: [[[[[1, 36, -28]], [[10, -12, 35]], [[19, -35, 37]], [[1, 37, -17]]]]]

x-usual: &usual
  attrs: {stride: 2}
  sizes: {rows: 2, n: 11}
  inputs: {x: {shape: [rows, 3, 2, 3, n]}, weight: {shape: [3, 4, 3, 3, 3]}, bias: {shape: [4]}}

probes:
  - {<<: *usual, use: convolution, dtypes: [float32]}
  - {<<: *usual, use: convolution, tier: full, dtypes: [float16, bfloat16, float64, complex64, complex128]}
  - {<<: *usual, use: ordinary, dtypes: [float64], checks: [forward, grad]}
  - {use: ordinary, name: unbatched, dtypes: [float32], checks: [forward, grad], attrs: {batched: false, stride: 2},
     inputs: {x: {shape: [3, 2, 3, 11]}, weight: {shape: [3, 4, 2, 3, 2]}, bias: {shape: [4]}}}
