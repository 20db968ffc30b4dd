op: hamming_window
cases:
  - {name: table, dtypes: [float32], attrs: {size: 4}, expected: [0.08, 0.54, 1, 0.54]}
  - {name: table-symmetric, dtypes: [float64], attrs: {size: 7, periodic: false}, expected: [0.08, 0.31, 0.77, 1, 0.77, 0.31, 0.08]}
  - {name: speech, dtypes: [float32, float64], attrs: {size: 400}}
  - {name: odd, dtypes: [float16, bfloat16, float32, float64], attrs: {size: 7}}
  - {name: long, attrs: {size: 66001, periodic: false}}
  - name: older-onnx
    description: 25/46 and 21/46, which are all that ONNX has before opset 29.
    dtypes: [float32, float64]
    attrs: &older {size: 400, alpha: 0.5434782608695652, beta: 0.45652173913043476}
  - {name: older-onnx-symmetric, attrs: {<<: *older, size: 79, periodic: false}}
  - {name: other-weights, dtypes: [float16, bfloat16], attrs: {size: 79, alpha: 0.75, beta: 0.25, periodic: false}}
