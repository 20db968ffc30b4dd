op: identity
cases:
  - name: table
    inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    expected: [[1, 2, 3], [4, 5, 6]]
  - {name: scalar, inputs: {x: 2.5}}
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], inputs: {x: {values: [], shape: [0, 3]}}}

probes:
  - {use: every-bit, dtypes: [float32, float64], sizes: {rows: 2, n: 33001}}
  - {use: subnormals, dtypes: [float16, bfloat16, float32, float64]}
  - {use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - {use: layouts, dtypes: float32, checks: forward}
  - {use: mixed-forms, dtypes: float64, checks: forward}
  - {use: nan, dtypes: float32}
  - {use: ordinary, tier: full}
