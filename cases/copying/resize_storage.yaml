op: resize_storage
x-grown: &grown  # so that the memory has to move, and take the elements with it
  attrs: {shape: [100001]}
  inputs: {x: {shape: [2, 33001]}}

cases:
  - name: table
    attrs: {shape: [2, 2]}
    inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    expected: [[1, 2], [3, 4]]
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], attrs: {shape: [2, 0]}, inputs: {x: []}}
  - name: shrunk
    dtypes: [float16, bfloat16, float32]
    attrs: {shape: [2, 2]}
    inputs: {x: [[1, .nan, 3], [4, 5, 6]]}

probes:
  - {<<: *grown, use: [every-bit, subnormals], dtypes: [float32, float64]}
  - {<<: *grown, use: layouts, dtypes: float32}
  - {<<: *grown, use: subnormals, dtypes: [float16, bfloat16]}
