op: shape_of
cases:
  - name: table
    inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    expected: [2, 3]

  - name: middle
    dtypes: [float16, bfloat16, float32, float64, int8, uint8, int32, int64, bool]
    attrs: {start: 1, stop: -1}
    inputs: {x: &deep {tile: [1], shape: [2, 3, 1, 5]}}
  - {name: clamped, attrs: {start: -9, stop: 9}, inputs: {x: *deep}}
  - {name: scalar, inputs: {x: 2.5}}
  - {name: empty, dtypes: [float16, bfloat16, float32], inputs: {x: {values: [], shape: [3, 0, 70001]}}}
  - {name: any-size, sizes: {n: [2, 5, 1]}, inputs: {x: {tile: [1], shape: [3, n]}}}
