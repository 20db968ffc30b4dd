op: one_hot
cases:
  - name: table
    tier: smoke
    dtypes: [int64]
    attrs: {depth: 3}
    inputs:
      indices: [2, 0]
    expected: [[0, 0, 1], [1, 0, 0]]
  - name: negative
    dtypes: [int64]
    attrs: {depth: 3, axis: 0, allow_negative: true}
    inputs:
      indices: [-1, -3]
    expected: [[0, 1], [0, 0], [1, 0]]
  - name: scalar
    dtypes: [int64]
    attrs: {depth: 3}
    inputs:
      indices: 1
    expected: [0, 1, 0]
  - name: beyond
    dtypes: [int32, int64]
    attrs: {depth: 3, allow_beyond: true}
    inputs:
      indices: [1, 3, 257, 65537]
    expected: [[0, 1, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]]
  - name: beyond-32-bits
    dtypes: [int64]
    attrs: {depth: 3, allow_beyond: true}
    inputs:
      indices: [1, 4294967297]
    expected: [[0, 1, 0], [0, 0, 0]]
  - name: invalid-axis
    dtypes: [int32, int64]
    attrs: {depth: 3, axis: 2}
    inputs:
      indices: [0, 1]
    raises: true

x-usual: &usual
  attrs: {depth: 19}
  inputs: {indices: {shape: [rows, n], below: 19, ordinary: true}}

probes:
  - {<<: *usual, use: [ordinary, index-patterns]}
  - {<<: *usual, use: ordinary, dtypes: [int64], vary: {dtype: [float16, bfloat16, float64, int64, bool]}}
  - {<<: *usual, use: ordinary, dtypes: [int32, int64], vary: {axis: [0, -2]}}
  - {use: ordinary, name: negative, dtypes: [int32, int64], attrs: {depth: 19, allow_negative: true},
     inputs: {indices: {shape: [37], below: 19, ordinary: true, negative: true}}}
  - {use: ordinary, name: one-class, dtypes: [int64], attrs: {depth: 1},
     inputs: {indices: {shape: [37], below: 1, ordinary: true}}}
  - {use: ordinary, name: every-byte, dtypes: [uint8], attrs: {depth: 300},
     inputs: {indices: {shape: [19], below: 256, ordinary: true}}}
  - {use: index-patterns, name: far, dtypes: [int32, int64], attrs: {depth: 65539},
     inputs: {indices: {shape: [10], below: 65539, ordinary: true}}}
  - {use: ordinary, name: long, dtypes: [int32, int64], attrs: {depth: 3},
     inputs: {indices: {shape: [66001], below: 3, ordinary: true}}}
  - {<<: *usual, use: [empty, layouts], dtypes: [int32]}
  - {<<: *usual, use: ordinary, name: no-rows, dtypes: [int64], sizes: {rows: 0}}
  - {<<: *usual, use: mixed-forms, dtypes: [int64]}
