op: max_pool2d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    attrs: {kernel_size: 2, stride: [1, 2]}
    inputs:
      x: [[[[-3, 7, 6, -6, 5], [5, -6, 6, 7, -3], [-7, -5, 3, 0, 3]]]]
    expected: [[[[7, 7], [5, 7]]]]

  - name: all-nan
    attrs: {kernel_size: 2}
    inputs:
      x: [[[[.nan, .nan, 1, 2], [.nan, .nan, 4, 3]]]]
    expected: [[[[.nan, 4]]]]

  - name: no-window-fits
    attrs: {kernel_size: 5, stride: 1}
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 2, 2, 2]}

x-usual: &usual
  attrs: {kernel_size: 3, stride: 2, padding: 1}
  sizes: {rows: 2, n: 19}
  inputs:
    x: {shape: [rows, 3, 5, n]}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: ordinary, dtypes: [float16, bfloat16, float32, float64]}
  - {<<: *usual, use: [small, large, nan, nan-windows], checks: [forward]}
  - {<<: *usual, use: [one-sign, infinities, extremes], dtypes: [float32], checks: [forward]}
  - {<<: *usual, use: ties, checks: [grad]}
  - {<<: *usual, use: [layouts, empty], checks: [forward]}
  - {<<: *usual, use: mixed-forms, dtypes: [float16, bfloat16, float64]}
  - {<<: *usual, use: lowest-windows, dtypes: [float16, bfloat16, float32, float64, int8]}
  - {<<: *usual, use: ordinary, dtypes: [int8, uint8, int32]}
  - {<<: *usual, use: integer-limits, dtypes: [uint8, int32]}
  - {<<: *usual, use: large-integers}
  # Past 65,536 elements
  - <<: *forward
    name: long
    dtypes: [float32, float64]
    sizes: {n: 66001}
    attrs: {kernel_size: [1, 2], stride: 1}
    inputs: {x: {shape: [1, 1, 1, n]}}
  # Attributes
  - <<: *forward
    attrs: {kernel_size: [3, 4]}
    vary:
      padding: [0, [1, 2], [[0, 2], [1, 0]], same]
      stride: [2, [3, 2]]
      ceil_mode: [false, true]
      dilation: [1, [2, 3]]
    inputs: {x: {shape: [2, 3, 8, 11]}}
  # Every attribute at once, with more than a tile of channels and of columns
  - <<: *forward
    name: combined
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {kernel_size: 3, stride: [3, 2], padding: 1, ceil_mode: true, dilation: [2, 3]}
    inputs: {x: {shape: [2, 17, 5, 68]}}
  - use: ordinary
    name: overhanging
    dtypes: [float32]
    checks: [grad]
    attrs: {kernel_size: 3, stride: [3, 2], padding: 1, ceil_mode: true, dilation: [2, 3]}
    inputs: {x: {shape: [2, 3, 8, 11]}}
  - <<: *forward
    name: uneven
    dtypes: [float64]
    attrs: {kernel_size: 4, stride: 1, padding: [[0, 2], [1, 0]]}
    inputs: {x: {shape: [2, 3, 8, 11]}}
  - <<: *forward
    name: same
    dtypes: [float64]
    attrs: {kernel_size: 4, stride: 1, padding: same}
    inputs: {x: {shape: [2, 3, 8, 11]}}
  # Rounding up would start a last window in the padding, so there is none.
  - <<: *forward
    name: last-window-dropped
    attrs: {kernel_size: 2, padding: 1, ceil_mode: true}
    inputs: {x: {shape: [1, 2, 4, 5]}}
  - <<: *forward
    name: wider-than-input
    attrs: {kernel_size: 5, stride: 1, padding: 2}
    inputs: {x: {shape: [2, 3, 1, 3]}}
  - <<: *forward
    name: wider-than-padded-input
    attrs: {kernel_size: 3, stride: 2, ceil_mode: true}
    inputs: {x: {shape: [2, 3, 3, 2]}}
  # Channels on both sides of a tile
  - <<: *forward
    name: tiles
    attrs: {kernel_size: 2}
    vary: {channels: [16, 129]}
    inputs: {x: {shape: [1, channels, 4, 17]}}
  # More than 256 channels, and a part of a tile
  - use: ordinary
    name: wide
    dtypes: [float16, bfloat16]
    checks: [forward, grad]
    attrs: {kernel_size: 2}
    inputs:
      x: {shape: [1, 259, 4, 6]}
  # The full tier
  - {use: long, tier: full, attrs: {kernel_size: [1, 2], stride: 1}, inputs: {x: {shape: [1, 1, 1, n]}}}
  - {<<: *both, name: tiled, tier: full, attrs: {kernel_size: [3, 4]}, inputs: {x: {shape: [2, 3, 8, 11]}}}
  - use: ordinary
    name: more-combined
    tier: full
    checks: [forward, grad]
    attrs: {kernel_size: 3, stride: [3, 2], padding: 1, ceil_mode: true, dilation: [2, 3]}
    inputs: {x: {shape: [2, 17, 5, 68]}}
  - {<<: *usual, use: [values, layouts, mixed-forms], name: more, tier: full}
  - use: ordinary
    name: more
    tier: full
    dtypes: [float16, float32]
    attrs: {kernel_size: [3, 4]}
    vary:
      padding: [0, [1, 2], [[0, 2], [1, 0]], same]
      stride: [1, 2, [3, 2]]
      ceil_mode: [false, true]
      dilation: [1, [2, 3]]
    inputs: {x: {shape: [2, 3, 8, 11]}}
  - <<: *both
    name: more-tiles
    tier: full
    attrs: {kernel_size: 3, stride: 2, padding: 1}
    vary: {channels: [15, 16, 17, 127, 128, 129], n: [31, 32, 33]}
    inputs: {x: {shape: [1, channels, 3, n]}}
  - <<: *both
    name: resnet-stem
    tier: full
    attrs: {kernel_size: 3, stride: 2, padding: 1}
    inputs: {x: {shape: [1, 64, 112, 112]}}
