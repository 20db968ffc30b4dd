op: adaptive_avg_pool3d
cases:
  - name: table
    attrs: {output_size: [2, 1, 2]}
    inputs: {x: [[[[[1, 2], [3, 4]], [[5, 6], [7, 8]], [[-9, 10], [11, -12]]]]]}
    expected: [[[[[4, 5]], [[3.5, 3]]]]]

x-usual: &usual
  attrs: {output_size: [2, 1, 7]}
  sizes: {rows: 2, n: 21}
  inputs: {x: {shape: [rows, 3, 4, 3, n]}}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: windows, dtypes: [float32]}
  - {<<: *usual, use: windows, tier: full, dtypes: [float16, bfloat16, float64]}
  - {<<: [*both, *usual], dtypes: [float64]}
  - {<<: *forward, name: long, attrs: {output_size: [1, 1, 13]}, inputs: {x: {shape: [1, 1, 1, 1, 66001]}}}
  # Pairs of sizes: dividing, overlapping and growing
  - {<<: *forward, vary: {output_size: [[2, 3, 4], [3, 5, 7], [5, 1, 29]]}, inputs: {x: {shape: [2, 17, 4, 6, 12]}}}
  # Here a window edge is a whole number, which a product with the rounded ratio of the sizes misses.
  - {<<: *forward, name: whole-edges, attrs: {output_size: [1, 26, 22]}, inputs: {x: {shape: [1, 1, 2, 14, 26]}}}
  # One window of over 4,096 elements, on which a narrow accumulator stalls.
  - {<<: *forward, name: global, dtypes: [float16, bfloat16, float32], attrs: {output_size: 1},
     inputs: {x: {shape: [1, 17, 15, 17, 19], range: [15, 17]}}}
  - {<<: *both, name: unbatched, attrs: {batched: false, output_size: [2, 1, 7]}, inputs: {x: {shape: [3, 4, 3, 21]}}}
