op: max_unpool
cases:
  - name: table
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {kernel_size: 2, counted: in_tensor}
    inputs:
      x: [[[[1, -2]], [[3, 4]]]]
      indices: [[[[4, 3]], [[9, 14]]]]
    expected: [[[[0, 0, 0, -2], [1, 0, 0, 0]], [[0, 3, 0, 0], [0, 0, 4, 0]]]]
  - name: odd-size
    description: The indices count through the size that is given, as a max pool of it would have them.
    attrs: {kernel_size: 2, size: [3, 5]}
    inputs:
      x: [[[[1, -2]], [[3, 4]]]]
      indices: [[[[5, 3]], [[1, 7]]]]
    expected: [[[[0, 0, 0, -2, 0], [1, 0, 0, 0, 0], [0, 0, 0, 0, 0]], [[0, 3, 0, 0, 0], [0, 0, 4, 0, 0], [0, 0, 0, 0, 0]]]]
  - name: overlapping
    description: Two windows have the same maximum.
    attrs: {kernel_size: 3, stride: 2, padding: 1}
    inputs:
      x: [[[7, 7, -1]]]
      indices: [[[1, 1, 4]]]
    expected: [[[0, 7, 0, 0, -1]]]

probes:
  - use: [ordinary, empty]
    checks: [forward, grad]
    attrs: &row {kernel_size: [1, 4], stride: [1, 3], padding: [0, 1], size: [1, 57]}
    sizes: &two {rows: 2}
    inputs: &indexed
      x: {shape: [rows, 3, 1, 19]}
      indices: {shape: [rows, 3, 1, 19], below: 57, distinct: true}
  - {use: hard-values, checks: [forward], attrs: *row, sizes: *two, inputs: *indexed}
  - {use: hard-values, checks: [grad], attrs: *row, sizes: *two, inputs: *indexed}
  - use: [layouts, mixed-forms]
    checks: [forward]
    attrs: {kernel_size: 3, stride: 2, padding: 1}
    inputs: {x: {shape: [1, 2, 33007]}, indices: {shape: [1, 2, 33007], below: 66013, distinct: true}}
  - use: ordinary
    name: volume
    dtypes: [float32]
    checks: [forward]
    attrs: {kernel_size: 2}
    inputs: {x: {shape: [2, 2, 2, 3, 4]}, indices: {shape: [2, 2, 2, 3, 4], below: 192}}
