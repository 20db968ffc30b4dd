op: adaptive_avg_pool2d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    attrs: {output_size: [2, 3]}
    inputs:
      x: [[[[-18, 42, 36, -36, 30], [30, -36, 36, 42, -18], [-42, -30, 18, 0, 18]]]]
    expected: [[[[4.5, 14, 4.5], [-19.5, 5, 10.5]]]]

x-usual: &usual
  attrs: {output_size: [2, 7]}
  sizes: {rows: 2, n: 19}
  inputs:
    x: {shape: [rows, 3, 5, n]}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: windows}
  # Past 65,536 elements
  - {<<: *forward, name: long, dtypes: [float32, float64], sizes: {n: 66001}, attrs: {output_size: [1, 33]},
     inputs: {x: {shape: [1, 1, 1, n]}}}
  # One window of 4,355 elements, on which a narrow accumulator stalls.
  - {<<: *forward, name: global, dtypes: [float16, bfloat16, float32, float64], attrs: {output_size: 1},
     inputs: {x: {shape: [1, 17, 65, 67], range: [15, 17]}}}
  # Pairs of sizes: dividing, overlapping, equal and growing
  - {<<: *forward, vary: {output_size: [[3, 4], [5, 7], [6, 1], [13, 29]]}, inputs: {x: {shape: [2, 2, 6, 12]}}}
  # Here a window edge is a whole number, which a product with the rounded ratio of the sizes misses.
  - {<<: *forward, name: whole-edges, dtypes: [float32, float64], attrs: {output_size: [26, 22]},
     inputs: {x: {shape: [1, 1, 14, 26]}}}
  # Channels on both sides of a tile
  - {<<: *forward, name: tiles, attrs: {output_size: 1}, vary: {channels: [16, 129]},
     inputs: {x: {shape: [2, channels, 7, 7]}}}
  # More than 256 channels, and a part of a tile
  - {<<: *both, name: wide, dtypes: [float16, bfloat16], attrs: {output_size: 1}, inputs: {x: {shape: [2, 259, 3, 3]}}}
  # A window of more elements than float16 can count
  - {<<: *both, name: vast, dtypes: [float16, bfloat16], attrs: {output_size: 1},
     inputs: {x: {shape: [1, 1, 257, 259], range: [0.25, 1.25]}}}
  - {use: long, tier: full, attrs: {output_size: [1, 33]}, inputs: {x: {shape: [1, 1, 1, n]}}}
  - {<<: *both, name: sizes, tier: full,
     vary: {output_size: [1, 2, 3, 5, 6, 7, 11, 14, 22, 23], n: [1, 2, 7, 13, 14, 26, 31, 64]},
     inputs: {x: {shape: [1, 2, 9, n]}}}
  - {<<: *both, name: resnet-head, tier: full, attrs: {output_size: 1}, inputs: {x: {shape: [8, 2048, 7, 7]}}}
  - {<<: *both, name: unbatched, attrs: {batched: false, output_size: [2, 7]}, inputs: {x: {shape: [3, 5, 19]}}}
