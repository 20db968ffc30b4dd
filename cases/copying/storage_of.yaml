op: storage_of
x-usual: &usual
  attrs: {order: [0, 2, 3, 1]}
  inputs: {x: {shape: [2, 3, 3, 4099]}}

cases:
  - name: table
    attrs: {order: [1, 0]}
    inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    expected: [1, 4, 2, 5, 3, 6]
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], attrs: {order: [-1, 0]}, inputs: {x: {values: [], shape: [0, 3]}}}

probes:
  - {<<: *usual, use: [every-bit, subnormals], dtypes: [float32, float64]}
  - {<<: *usual, use: layouts, dtypes: float32}
  - {<<: *usual, use: subnormals, dtypes: [float16, bfloat16]}
