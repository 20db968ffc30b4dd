op: global_lp_pool
cases:
  - name: table
    inputs: {x: [[[[1, -2], [2, 4]], [[0, 0], [-5, 12]]]]}
    expected: [[[[5]], [[13]]]]

probes:
  - {use: [ordinary, empty], attrs: &cubic {p: 3}, sizes: &sizes {rows: 2, n: 11}, inputs: &images {x: {shape: [rows, 19, 1, n]}}}
  - {use: hard-values, checks: [forward], sizes: *sizes, inputs: *images}
  - {use: hard-values, checks: [grad], attrs: *cubic, sizes: *sizes, inputs: *images}
  - {use: [layouts, mixed-forms], checks: [forward], attrs: {p: 1}, inputs: {x: {shape: [1, 15, 4611]}}}
