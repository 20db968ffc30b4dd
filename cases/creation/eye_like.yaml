op: eye_like
cases:
  - name: table
    dtypes: [float32, int64]
    inputs: {x: [[5, 6, 7], [8, 9, 4]]}
    expected: [[1, 0, 0], [0, 1, 0]]

  - {name: above, attrs: {k: 2}, inputs: {x: {tile: [.nan], shape: [17, 79]}}}
  - {name: below, dtypes: float64, attrs: {k: -3}, inputs: {x: &tall {tile: [2], shape: [17, 5]}}}
  - {name: other-dtype, attrs: {to: int32}, inputs: {x: *tall}}
  - {name: empty, dtypes: [float16, bfloat16, float32], inputs: {x: {values: [], shape: [0, 3]}}}
  - name: shifted-integers
    dtypes: [float16, bfloat16, float64, int8, uint8, int64, bool]
    attrs: {k: 1, to: int32}
    inputs: {x: {tile: [1], shape: [5, 7]}}
