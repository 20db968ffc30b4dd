op: adaptive_avg_pool1d
cases:
  - name: table
    attrs: {output_size: 3}
    inputs: {x: [[[-18, 42, 36, -36, 30]]]}
    expected: [[[12, 14, -3]]]

x-usual: &usual
  attrs: {output_size: [7]}
  sizes: {rows: 2, n: 21}
  inputs: {x: {shape: [rows, 3, n]}}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: windows, dtypes: [float32]}
  - {<<: *usual, use: windows, tier: full, dtypes: [float16, bfloat16, float64]}
  - {<<: [*both, *usual], dtypes: [float64]}
  - {<<: *forward, name: long, attrs: {output_size: [13]}, inputs: {x: {shape: [1, 1, 66001]}}}
  # Pairs of sizes: dividing, overlapping and growing
  - {<<: *forward, vary: {output_size: [4, 5, 29]}, inputs: {x: {shape: [2, 17, 12]}}}
  # Here a window edge is a whole number, which a product with the rounded ratio of the sizes misses.
  - {<<: *forward, name: whole-edges, attrs: {output_size: [22]}, inputs: {x: {shape: [1, 1, 26]}}}
  # One window of over 4,096 elements, on which a narrow accumulator stalls.
  - {<<: *forward, name: global, dtypes: [float16, bfloat16, float32], attrs: {output_size: 1},
     inputs: {x: {shape: [1, 17, 4099], range: [15, 17]}}}
  - {<<: *both, name: unbatched, attrs: {batched: false, output_size: [7]}, inputs: {x: {shape: [3, 21]}}}
