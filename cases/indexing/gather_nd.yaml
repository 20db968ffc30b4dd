op: gather_nd
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[1, 2], [0, 1], [1, 2]]
    expected: [6, 2, 6]
  - name: batched
    attrs: {batch_dims: 1}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[2], [0]]
    expected: [3, 4]
    cotangent: [10, 20]
    expected_grad: {x: [[0, 0, 10], [20, 0, 0]]}
    checks: [forward, grad]
  - name: one-element
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [1, 2]
    expected: 6
  - name: too-many-coordinates
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [[0, 0, 0]]
    raises: true

x-usual: &usual
  sizes: {rows: 37}
  inputs: {x: {shape: [5, 6, n]}, indices: {shape: [rows, 2], below: 5}}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: indexed-copies}
  - {use: index-patterns, name: far, dtypes: [float32, float64], checks: [forward], sizes: {n: 100003},
     inputs: {x: {shape: [n]}, indices: {shape: [211, 1], below: n}}}
  - {use: [ordinary, index-patterns], name: negative, dtypes: [float32, float64], checks: [forward, grad],
     attrs: {allow_negative: true},
     inputs: {x: {shape: [5, 6, 7]}, indices: {shape: [37, 2], below: 5, negative: true}}}
  - {<<: *forward, vary: {depth: [1, 3]},
     inputs: {x: {shape: [4, 5, 6]}, indices: {shape: [2, 9, depth], below: 4, dtype: int32}}}
  - {<<: *forward, sizes: {depth: 2}, vary: {batch_dims: [1, 2]},
     inputs: {x: {shape: [2, 3, 4, 5]}, indices: {shape: [2, 3, 7, depth], below: 3}}}
  - {<<: *both, name: batched, dtypes: [float64], attrs: {batch_dims: 1},
     inputs: {x: {shape: [3, 4, 5]}, indices: {shape: [3, 7, 1], below: 4}}}
  - {<<: [*both, *usual], name: many, tier: full, sizes: {rows: 65539, n: 2}}
