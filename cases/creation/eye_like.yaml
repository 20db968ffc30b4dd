op: eye_like
cases:
  - name: table
    dtypes: [float32, int64]
    inputs: {x: [[5, 6, 7], [8, 9, 4]]}
    expected: [[1, 0, 0], [0, 1, 0]]

  - {name: above, attrs: {k: 2}, inputs: {x: {tile: [.nan], shape: [17, 79]}}}
  - {name: below, dtypes: float64, attrs: {k: -3}, inputs: {x: &tall {tile: [2], shape: [17, 5]}}}
  - {name: other-dtype, attrs: {to: int32}, inputs: {x: *tall}}
  - {name: empty, inputs: {x: {values: [], shape: [0, 3]}}}
