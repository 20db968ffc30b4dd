op: im2col
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    attrs: {kernel_size: 2}
    inputs:
      x: [[[[-3, 7, 6], [-6, 5, 5], [-6, 6, 7]]]]
    expected: [[[-3, 7, -6, 5], [7, 6, 5, 5], [-6, 5, -6, 6], [5, 5, 6, 7]]]

  - name: no-window-fits
    attrs: {kernel_size: 5}
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 2, 2, 2]}

x-usual: &usual
  attrs: {kernel_size: 3, padding: 1}
  sizes: {rows: 2, n: 19}
  inputs:
    x: {shape: [rows, 2, 5, n]}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: windows}
  - {<<: *usual, use: [ordinary, large-integers], dtypes: [int32]}
  # Past 65,536 elements
  - {<<: *forward, name: long, dtypes: [float32, float64], sizes: {n: 66001}, attrs: {kernel_size: [1, 2]},
     inputs: {x: {shape: [1, 1, 1, n]}}}
  # Attributes
  - {<<: *forward, attrs: {kernel_size: [3, 2]},
     vary: {padding: [0, [1, 2], [[0, 1], [2, 0]], same], stride: [1, [2, 3]], dilation: [1, [2, 3]]},
     inputs: {x: {shape: [2, 2, 8, 11]}}}
  - {use: ordinary, name: strided, dtypes: [float32], checks: [grad],
     attrs: {kernel_size: [3, 2], stride: 2, dilation: 2}, inputs: {x: {shape: [2, 2, 8, 11]}}}
  # Every attribute at once, with more than a tile of channels and of columns
  - {<<: *forward, name: combined, dtypes: [float16, bfloat16, float32, float64],
     attrs: {kernel_size: [3, 2], stride: [3, 2], padding: 1, dilation: 2}, inputs: {x: {shape: [2, 17, 7, 67]}}}
  - {<<: *forward, name: uneven, dtypes: [float64], attrs: {kernel_size: [3, 2]},
     vary: {padding: [[[0, 1], [2, 0]], same]}, inputs: {x: {shape: [2, 2, 8, 11]}}}
  - {<<: *forward, name: wider-than-input, attrs: {kernel_size: 5, padding: 2}, inputs: {x: {shape: [2, 2, 1, 2]}}}
  - {use: long, tier: full, attrs: {kernel_size: [1, 2]}, inputs: {x: {shape: [1, 1, 1, n]}}}
  - {use: ordinary, name: more-combined, tier: full, checks: [forward, grad],
     attrs: {kernel_size: [3, 2], stride: [3, 2], padding: 1, dilation: 2}, inputs: {x: {shape: [2, 17, 7, 67]}}}
  - {<<: *forward, name: tiles, tier: full, attrs: {kernel_size: 2}, vary: {channels: [16, 129]},
     inputs: {x: {shape: [1, channels, 3, 17]}}}
  - {use: ordinary, name: more, tier: full, dtypes: [float32], attrs: {kernel_size: [2, 3]},
     vary: {padding: [0, [1, 2], [[0, 1], [2, 0]], same], stride: [1, [2, 3]], dilation: [1, [2, 3]]},
     inputs: {x: {shape: [2, 2, 8, 11]}}}
  - {<<: *both, name: resnet-stem, tier: full, attrs: {kernel_size: 7, stride: 2, padding: 3},
     inputs: {x: {shape: [1, 3, 224, 224]}}}
  - {<<: *both, name: unbatched, attrs: {batched: false, kernel_size: [3, 2]}, inputs: {x: {shape: [2, 5, 19]}}}
