op: add_n
x-usual: &usual
  inputs: {"xs[0]": {}, "xs[1]": {}, "xs[2]": {}}

cases:
  - name: table
    inputs: {xs: [{values: [1, 2, 3]}, {values: [[10], [20]]}, {values: 100}]}
    expected: [[111, 112, 113], [121, 122, 123]]
  - {name: one, inputs: {xs: [{values: [1, -2, 3]}]}}
  - name: eleven
    dtypes: [float16, bfloat16, float32, float64]
    description: Kernels take their inputs in groups, such as of eight.
    inputs: {xs: [&x {normal: [0, 1], shape: [79]}, *x, *x, *x, *x, *x, *x, *x, *x, *x, *x]}
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], inputs: {xs: [&none {values: [], shape: [0, 3]}, *none]}}

probes:
  - {<<: *usual, use: [small, large, nan], dtypes: [float32, float64], checks: forward}
  - {<<: *usual, use: layouts, dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - {<<: *usual, use: ordinary, dtypes: [float32, float64], checks: forward, sizes: {rows: 2, n: 33001}}
  - {<<: *usual, use: large-integers}
  - {<<: *usual, use: all, name: all, tier: full}
