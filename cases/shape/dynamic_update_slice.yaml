op: dynamic_update_slice
cases:
  - name: table
    attrs: {axes: [-1, 0]}
    inputs: {x: [[1, 0, 3], [4, 5, 6]], update: [[7, 8]], starts: [1, 1]}
    expected: [[1, 0, 3], [4, 7, 8]]
    cotangent: [[1, 2, 3], [4, 5, 6]]
    expected_grad: {x: [[1, 2, 3], [4, 0, 0]], update: [[5, 6]]}
    checks: [forward, grad]
  - {name: beyond, attrs: {allow_beyond: true}, inputs: {x: [1, 2, 3], update: [8, 9], starts: [7]}, expected: [1, 8, 9]}
  - name: empty
    attrs: {axes: [1]}
    inputs: {x: {values: [], shape: [0, 3]}, update: {values: [], shape: [0, 2]}, starts: [1]}
  - name: far
    inputs: {x: {uniform: [-2, 2], shape: [66001]}, update: [7, 8, 9], starts: {values: [65998], dtype: int32}}
  - name: one-token
    description: A cache takes a new position.
    attrs: {axes: [2]}
    inputs: {x: {uniform: [-2, 2], shape: [2, 3, 17, 8]}, update: {uniform: [3, 4], shape: [2, 3, 1, 8]}, starts: [16]}

x-usual: &usual
  attrs: {axes: [-1, 1]}
  sizes: {rows: 3}
  inputs: {x: {shape: [rows, 9, 79]}, update: {shape: [rows, 2, 67]}, starts: {shape: [2], below: 8}}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float32, float64, int32]}
  - {<<: *usual, use: [subnormals, layouts], dtypes: [float32], checks: [forward]}
  - {<<: *usual, use: ordinary, dtypes: [float32]}
