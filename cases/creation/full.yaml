op: full
cases:
  - name: table
    attrs: {shape: [2, 3], value: -7}
    expected: [[-7, -7, -7], [-7, -7, -7]]

  - {name: tenth, dtypes: [float16, bfloat16, float32, float64], attrs: {shape: [7, 79], value: 0.1}}
  - {name: negative-zero, dtypes: [float16, bfloat16, float32], description: It equals 0 but is not all zero bits., attrs: {shape: [79], value: -0.0}}
  - {name: past-float64, dtypes: int64, attrs: {shape: [17], value: 9007199254740993}}
  - {name: scalar, attrs: {shape: [], value: 2.5}}
  - {name: empty, attrs: {shape: [3, 0], value: 1}}
