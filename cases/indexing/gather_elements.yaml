op: gather_elements
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[2, 0], [1, 1]]
    expected: [[3, 1], [5, 5]]
  - name: columns
    attrs: {axis: 0, allow_negative: true}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[-1, 0, -2]]
    expected: [[4, 2, 3]]
    cotangent: [[1, 2, 3]]
    expected_grad: {x: [[0, 2, 3], [1, 0, 0]]}
    checks: [forward, grad]
  - name: invalid-axis
    dtypes: [float32, float64]
    attrs: {axis: 2}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[0, 0, 0], [1, 1, 1]]
    raises: true

x-usual: &usual
  sizes: {k: 211}
  inputs: {x: {shape: [rows, n]}, indices: {shape: [rows, k], below: n}}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: indexed-copies}
  - {<<: *usual, use: index-patterns, name: far, dtypes: [float32, float64], checks: [forward],
     sizes: {rows: 2, n: 100003, k: 211}}
  - {use: [ordinary, index-patterns], name: negative, dtypes: [float32, float64], checks: [forward, grad],
     attrs: {allow_negative: true}, sizes: {k: 211},
     inputs: {x: {shape: [rows, n]}, indices: {shape: [rows, k], below: n, negative: true}}}
  - {<<: *both, name: outer, attrs: {axis: 0},
     inputs: {x: {shape: [9, 3, 17]}, indices: {shape: [4, 3, 17], below: 9, dtype: int32}}}
  - {<<: *forward, name: inner, dtypes: [float32, float64], attrs: {axis: -2},
     inputs: {x: {shape: [3, 9, 17]}, indices: {shape: [3, 4, 17], below: 9}}}
  - {<<: *forward, name: vector, tier: full, sizes: {n: 300, k: 129},
     inputs: {x: {shape: [n]}, indices: {shape: [k], below: n}}}
  - {<<: [*forward, *usual], name: no-indices, sizes: {k: 0}}
  - {<<: [*both, *usual], name: many, tier: full, sizes: {rows: 65539, n: 5, k: 3}}
