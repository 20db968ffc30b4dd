op: dynamic_slice
cases:
  - name: table
    attrs: {sizes: [2, 1], axes: [-1, 0]}
    inputs: {x: [[1, 2, 3], [4, 0, 6]], starts: [1, 1]}
    expected: [[0, 6]]
    cotangent: [[7, 8]]
    expected_grad: {x: [[0, 0, 0], [0, 7, 8]]}
    checks: [forward, grad]
  - {name: beyond, attrs: {sizes: [2], allow_beyond: true}, inputs: {x: [1, 2, 3], starts: [7]}, expected: [2, 3]}
  - {name: far, attrs: {sizes: [3]}, inputs: {x: {uniform: [-2, 2], shape: [66001]}, starts: {values: [65998], dtype: int32}}}
  - {name: empty, attrs: {sizes: [2], axes: [1]}, inputs: {x: {values: [], shape: [0, 3]}, starts: [1]}}
  - {name: nan, attrs: {sizes: [2]}, inputs: {x: [1, 2, 3, 4, 5, 6, 7, 8, .nan], starts: [7]}, expected: [8, .nan]}
  - {name: nothing, attrs: {sizes: [0]}, inputs: {x: [[1, 2], [3, 4]], starts: [2]}}

x-usual: &usual
  attrs: {sizes: [67, 2], axes: [-1, 1]}
  sizes: {rows: 3}
  inputs: {x: {shape: [rows, 9, 79]}, starts: {shape: [2], below: 8}}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float32, float64, int32]}
  - {<<: *usual, use: [subnormals, layouts], dtypes: [float32], checks: [forward]}
  - {<<: *usual, use: ordinary, dtypes: [float32]}
