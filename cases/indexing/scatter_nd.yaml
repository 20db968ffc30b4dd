op: scatter_nd
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[1, 2], [0, 1]]
      updates: [7, 8]
    expected: [[1, 8, 3], [4, 5, 7]]
  - name: repeats
    attrs: {reduction: add}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[1], [1]]
      updates: [[10, 20, 30], [100, 200, 300]]
    expected: [[1, 2, 3], [114, 225, 336]]
    cotangent: [[1, 2, 3], [4, 5, 6]]
    expected_grad: {x: [[1, 2, 3], [4, 5, 6]], updates: [[4, 5, 6], [4, 5, 6]]}
    checks: [forward, grad]
  - name: multiplied
    dtypes: [float32, int32]
    attrs: {reduction: mul}
    inputs: &rows {x: [[1, 2], [3, -4]], indices: [[1], [1]], updates: [[2, 3], [-5, 7]]}
    expected: [[1, 2], [-30, -84]]
  - {name: least, dtypes: [float32, int32], attrs: {reduction: min}, inputs: *rows, expected: [[1, 2], [-5, -4]]}
  - {name: averaged, attrs: {reduction: mean}, inputs: *rows, expected: [[1, 2], [0, 2]]}
  - name: too-many-coordinates
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[0, 0, 0]]
      updates: [1]
    raises: true

x-usual: &usual
  attrs: {reduction: add}
  sizes: {rows: 37}
  inputs: &slices {x: {shape: [5, 6, n]}, indices: {shape: [rows, 2], below: 5}, updates: {shape: [rows, n]}}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: indexed-sums}
  - {<<: *forward, name: written, dtypes: [float16, float32, float64], inputs: *slices}
  - {use: ordinary, name: written, dtypes: [float32], checks: [grad, gradgrad], inputs: *slices}
  - {use: ordinary, name: written, tier: full,
     dtypes: [bfloat16, complex64, complex128, int8, int16, int32, int64, uint8, uint16, uint32, uint64],
     inputs: *slices}
  - {use: index-patterns, name: far, dtypes: [float32, float64], checks: [forward], attrs: {reduction: add},
     sizes: {n: 100003}, inputs: {x: {shape: [n]}, indices: {shape: [211, 1], below: n}, updates: {shape: [211]}}}
  - {<<: *both, name: negative, dtypes: [float32, float64], attrs: {allow_negative: true},
     vary: {reduction: [none, add]},
     inputs: {x: {shape: [5, 6, 7]}, indices: {shape: [11, 2], below: 5, negative: true}, updates: {shape: [11, 7]}}}
  - {<<: *forward, name: elements, vary: {reduction: [none, add]},
     inputs: {x: {shape: [4, 5, 6]}, indices: {shape: [2, 9, 3], below: 4, dtype: int32}, updates: {shape: [2, 9]}}}
  - {<<: *both, name: many, tier: full, attrs: {reduction: add}, sizes: {rows: 65539},
     inputs: {x: {shape: [300, 3]}, indices: {shape: [rows, 1], below: 300}, updates: {shape: [rows, 3]}}}
  - {<<: *both, name: reducing, attrs: {reduction: max}, sizes: {rows: 37}, inputs: *slices}
