op: gather
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {axis: 1}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [2, 0, 2]
    expected: [[3, 1, 3], [6, 4, 6]]
  - name: repeats
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [1, 1]
    expected: [[4, 5, 6], [4, 5, 6]]
    cotangent: [[1, 2, 3], [10, 20, 30]]
    expected_grad: {x: [[0, 0, 0], [11, 22, 33]]}
    checks: [forward, grad]
  - name: scalar-index
    attrs: {axis: -1}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: 1
    expected: [2, 5]
  - name: no-indices
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: {values: [], shape: [0]}
    expected: {values: [], shape: [0, 3]}
  - name: invalid-axis
    dtypes: [float32, float64]
    attrs: {axis: 2}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      indices: [0]
    raises: true

x-usual: &usual
  attrs: {axis: 1}
  sizes: {k: 211}
  inputs: {x: {shape: [rows, n]}, indices: {shape: [k], below: n}}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}

probes:
  - {<<: *usual, use: indexed-copies}
  - {<<: *usual, use: every-bit, dtypes: [float8_e4m3fn]}
  - {<<: *usual, use: every-bit, tier: full, dtypes: [float8_e5m2]}
  - {<<: *usual, use: index-patterns, name: far, dtypes: [float32, float64], checks: [forward],
     sizes: {rows: 2, n: 100003, k: 211}}
  - {use: [ordinary, index-patterns], name: negative, dtypes: [float32, float64], checks: [forward, grad],
     attrs: {axis: 1, allow_negative: true}, sizes: {k: 211},
     inputs: {x: {shape: [rows, n]}, indices: {shape: [k], below: n, negative: true}}}
  - {<<: *forward, vary: {axis: [0, -2]},
     inputs: {x: {shape: [5, 5, 5]}, indices: {shape: [2, 3], below: 5, dtype: int32}}}
  - {<<: *forward, name: inner, dtypes: [float64], attrs: {axis: -2},
     inputs: {x: {shape: [5, 5, 5]}, indices: {shape: [7], below: 5}}}
  - {<<: *forward, name: slices, tier: full, sizes: {k: 37}, vary: {n: [1, 16, 129]},
     inputs: &slices {x: {shape: [300, n]}, indices: {shape: [k], below: 300}}}
  - {use: [ordinary, index-patterns], name: many, tier: full, dtypes: [float32], checks: [forward, grad],
     sizes: {n: 3, k: 65539}, inputs: *slices}
