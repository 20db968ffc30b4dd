op: fill
x-usual: &usual
  inputs: {x: {shape: [rows, n]}, value: {shape: []}}

cases:
  - name: table
    inputs: {x: &small [[1, 2, 3], [4, 5, 6]], value: -7}
    expected: [[-7, -7, -7], [-7, -7, -7]]
  - {name: by-a-number, inputs: {x: {tile: [.nan], shape: [66001]}, value: {values: 0.1, scalar: true}}}
  - {name: negative-zero, dtypes: [float16, bfloat16, float32], inputs: {x: *small, value: -0.0}}
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], inputs: {x: {values: [], shape: [0, 3]}, value: 1}}
  - {name: not-a-number, dtypes: [float16, bfloat16, float32, float64], inputs: {x: *small, value: .nan}}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float32, float64]}
  - {<<: *usual, use: subnormals, dtypes: [float16, bfloat16, float32, float64]}
  - {<<: *usual, use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - {<<: *usual, use: layouts, dtypes: float32, checks: forward}
  - {<<: *usual, use: ordinary, tier: full}
