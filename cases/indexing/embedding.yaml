op: embedding
cases:
  - name: table
    tier: smoke
    inputs:
      weight: [[1, 2], [3, 4], [5, 6]]
      indices: [[2, 0], [2, 1]]
    expected: [[[5, 6], [1, 2]], [[5, 6], [3, 4]]]
    cotangent: [[[1, 2], [3, 4]], [[10, 20], [5, 6]]]
    expected_grad: {weight: [[3, 4], [5, 6], [11, 22]]}
    checks: [forward, grad]
  - name: padding
    attrs: {padding_index: 1}
    inputs:
      weight: [[1, 2], [3, 4]]
      indices: [1, 0, 1]
    expected: [[3, 4], [1, 2], [3, 4]]
    cotangent: 1
    expected_grad: {weight: [[1, 1], [0, 0]]}
    checks: [forward, grad]

x-usual: &usual
  sizes: {words: 23, length: 9}
  inputs: {weight: {shape: [words, n]}, indices: {shape: [rows, length], below: words}}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: indexed-copies}
  - {<<: *usual, use: nan, dtypes: [float32, float64]}
  - {<<: *usual, use: ordinary, name: padded, dtypes: [float32, float64], attrs: {padding_index: 22}}
  - {<<: *usual, use: index-patterns, name: far, dtypes: [float32, float64], checks: [forward, grad],
     sizes: {words: 100003, n: 2, length: 9}}
  - {<<: *forward, vary: {n: [1, 129]},
     inputs: {weight: {shape: [300, n]}, indices: {shape: [37], below: 300, dtype: int32}}}
  - {<<: [*forward, *usual], name: wide, dtypes: [float32, float64], sizes: {words: 3, n: 4099, rows: 1, length: 5}}
  - {<<: [*both, *usual], name: transformer, tier: full, dtypes: [bfloat16, float32],
     sizes: {words: 8192, n: 256, rows: 4, length: 512}}
