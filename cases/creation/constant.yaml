op: constant
cases:
  - name: table
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {values: [1, 2, 3, 4, 5, 250], shape: [2, 3]}
    expected: [[1, 2, 3], [4, 5, 250]]

  - name: special-values
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {values: [0.1, -0.0, .nan, .inf, -.inf, 6e-8, -60000.5]}
  - {name: subnormals, attrs: {values: [1e-40, -1.5e-45, 1.0]}}
  - {name: past-float64, dtypes: int64, attrs: {values: [9007199254740993, -9223372036854775808]}}
  - {name: truths, dtypes: bool, attrs: {values: [1, 0, 0, 1, 1]}}
  - {name: empty, attrs: {values: [], shape: [0, 3]}}
