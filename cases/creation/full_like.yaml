op: full_like
cases:
  - name: table
    attrs: {value: -7}
    inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    expected: [[-7, -7, -7], [-7, -7, -7]]

  - name: of-special-values
    description: x * 0 + value would give NaN.
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {value: 0.1}
    inputs: {x: {tile: [.nan, 1, .inf], shape: [7, 79], layout: transposed}}
  - {name: past-float64, dtypes: int64, attrs: {value: 9007199254740993}, inputs: {x: [1, 2]}}
  - {name: any-batch, attrs: {value: 3}, sizes: {n: [2, 5, 1]}, inputs: {x: {tile: [1], shape: [n, 3]}}}
  - {name: empty, dtypes: [float16, bfloat16, float32], attrs: {value: 1}, inputs: {x: {values: [], shape: [3, 0]}}}
  - {name: negative-zero, dtypes: [float16, bfloat16, float32], attrs: {value: -0.0}, inputs: {x: [1, 2]}}
