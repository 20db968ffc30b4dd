op: hardmax
x-usual: &usual {attrs: {axis: -1}}

cases:
  - name: table
    attrs: {axis: 0}
    inputs: {x: [[1, 5, 7], [4, 5, -6]]}
    expected: [[0, 1, 1], [1, 0, 0]]
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], attrs: {axis: 1}, inputs: {x: {values: [], shape: [0, 3]}}}
  - {name: invalid-axis, raises: true, dtypes: [float16, bfloat16, float32, float64], attrs: {axis: 2}, inputs: {x: [[1, 2]]}}

probes:
  - {<<: *usual, use: [small, large, ties], dtypes: [float32, float64], checks: forward}
  - {<<: *usual, use: [layouts, masked], dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {use: ordinary, dtypes: [float32, float64], checks: forward, attrs: {axis: -2}, inputs: {x: {shape: [3, 22001]}}}
  - {<<: *usual, use: nan, dtypes: float32}
  - {<<: *usual, use: all, name: all, tier: full}
