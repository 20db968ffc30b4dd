op: hann_window
cases:
  - {name: table, dtypes: [float32], attrs: {size: 4}, expected: [0, 0.5, 1, 0.5]}
  - {name: table-symmetric, dtypes: [float64], attrs: {size: 7, periodic: false}, expected: [0, 0.25, 0.75, 1, 0.75, 0.25, 0]}
  - {name: speech, dtypes: [float32, float64], attrs: {size: 400}}
  - {name: odd, dtypes: [float16, bfloat16, float32, float64], attrs: {size: 7}}
  - {name: long, attrs: {size: 66001, periodic: false}}
  - {name: symmetric, dtypes: [float16, bfloat16], attrs: {size: 79, periodic: false}}
