op: col2im
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    attrs: {output_size: 3, kernel_size: 2}
    inputs:
      x: [[[-3, 7, 6, -6], [5, 5, -6, 6], [7, -3, -7, -5], [3, 0, 3, -5]]]
    expected: [[[[-3, 12, 5], [13, -12, 6], [-7, -2, -5]]]]

  - name: too-many-windows
    attrs: {output_size: 3, kernel_size: 2}
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 4, 5]}
    raises: true

x-usual: &usual
  attrs: {output_size: [5, 7], kernel_size: 3, padding: 1}
  sizes: {rows: 2, n: 35}
  inputs:
    x: {shape: [rows, 18, n]}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: windows, without: symbolic-length}
  - {<<: *usual, use: [ordinary, large-integers], dtypes: [int32]}
  - {<<: *forward, name: long, dtypes: [float32, float64], attrs: {output_size: [1, 33002], kernel_size: [1, 2]},
     inputs: {x: {shape: [1, 2, 33001]}}}
  # Attributes, in pairs. They decide the number of windows, so `vary` cannot cross them.
  - {<<: *forward, name: unpadded, attrs: {output_size: [8, 11], kernel_size: [3, 2], dilation: [2, 3]},
     inputs: {x: {shape: [2, 12, 32]}}}
  - {<<: *forward, name: unpadded-strided, attrs: {output_size: [8, 11], kernel_size: [3, 2], stride: [2, 3]},
     inputs: {x: {shape: [2, 12, 12]}}}
  - {<<: *forward, name: padded, attrs: {output_size: [8, 11], kernel_size: [3, 2], padding: [1, 2]},
     inputs: {x: {shape: [2, 12, 112]}}}
  - {<<: *both, name: combined,
     attrs: {output_size: [8, 11], kernel_size: [3, 2], padding: [1, 2], stride: [2, 3], dilation: [2, 3]},
     inputs: {x: {shape: [2, 12, 12]}}}
  - {<<: *forward, name: combined-tiles, dtypes: [float16, bfloat16, float32, float64],
     attrs: {output_size: [8, 11], kernel_size: [3, 2], padding: [1, 2], stride: [2, 3], dilation: [2, 3]},
     inputs: {x: {shape: [2, 102, 12]}}}
  - {<<: *forward, name: uneven, dtypes: [float32, float64],
     attrs: {output_size: [8, 11], kernel_size: [3, 2], padding: [[0, 1], [2, 0]], dilation: [2, 3]},
     inputs: {x: {shape: [2, 12, 50]}}}
  - {<<: *forward, name: uneven-strided,
     attrs: {output_size: [8, 11], kernel_size: [3, 2], padding: [[0, 1], [2, 0]], stride: [2, 3]},
     inputs: {x: {shape: [2, 12, 16]}}}
  - {<<: *forward, name: same, dtypes: [float32, float64],
     attrs: {output_size: [8, 11], kernel_size: [3, 2], padding: same}, inputs: {x: {shape: [2, 12, 88]}}}
  - {<<: *forward, name: same-strided,
     attrs: {output_size: [8, 11], kernel_size: [3, 2], padding: same, stride: [2, 3], dilation: [2, 3]},
     inputs: {x: {shape: [2, 12, 16]}}}
  - {<<: *forward, name: wider-than-output, attrs: {output_size: [1, 2], kernel_size: 5, padding: 2},
     inputs: {x: {shape: [2, 50, 2]}}}
  # 16 and 129 channels
  - {<<: *forward, name: tiles, tier: full, attrs: {output_size: [3, 17], kernel_size: 2}, vary: {taps: [64, 516]},
     inputs: {x: {shape: [1, taps, 32]}}}
  - {<<: *both, name: resnet-stem, tier: full, attrs: {output_size: 224, kernel_size: 7, stride: 2, padding: 3},
     inputs: {x: {shape: [1, 147, 12544]}}}
  - {<<: *both, name: unbatched, attrs: {batched: false, output_size: [5, 7], kernel_size: 3, padding: 1},
     inputs: {x: {shape: [18, 35]}}}
