op: depthwise_conv2d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    inputs:
      x: [[[[-3, 7, 6], [-6, 5, 5]], [[-6, 6, 7], [-3, -7, -5]]]]
      weight: [[[[2, -5], [-6, -1]], [[-7, -7], [-1, -6]]], [[[-5, 2], [-2, 0]], [[8, 5], [8, 0]]]]
      bias: [7, 0, -1, 4]
    expected: [[[[-3, -44]], [[-52, -126]], [[47, -3]], [[-38, 31]]]]

  - name: exact
    description: Every product and partial sum fits 8 bits, so that no declared arithmetic hides a small fault.
    dtypes: [bfloat16, float32]
    checks: [forward]
    inputs:
      x: {tile: [1, 2, 1, -1, 2], shape: [1, 2, 4, 6]}
      weight: {tile: [1, -1, 2, 1, 1, -2, 1], shape: [2, 1, 2, 3]}

  - name: mismatched-channels
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 3, 4, 4]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 2, 2]}
    raises: true

  - name: no-window-fits
    tier: full
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 2, 2, 2]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 2, 5]}

x-usual: &usual
  attrs: {padding: 1}
  sizes: {rows: 2, n: 19}
  inputs:
    x: {shape: [rows, 3, 5, n]}
    weight: {shape: [3, 2, 3, 3]}
    bias: {shape: [6]}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: ordinary, dtypes: [float16, bfloat16, float32, float64]}
  - {<<: *usual, use: [small, large, nan], checks: [forward]}
  - {<<: *usual, use: [one-sign, infinities, extremes, nan-windows], dtypes: [float32], checks: [forward]}
  - {<<: *usual, use: ties, checks: [grad]}
  - {<<: *usual, use: [layouts, empty], checks: [forward]}
  - {<<: *usual, use: mixed-forms, dtypes: [float16, bfloat16, float64]}
  # Past 65,536 elements
  - <<: *forward
    name: long
    dtypes: [float32, float64]
    sizes: {n: 66001}
    inputs:
      x: {shape: [1, 1, 1, n]}
      weight: {shape: [1, 1, 1, 2]}
  # Attributes
  - <<: *forward
    vary: {padding: [0, [1, 2], [[0, 1], [2, 0]], same], stride: [1, [2, 3]], dilation: [1, [2, 3]]}
    inputs:
      x: {shape: [2, 3, 8, 11]}
      weight: {shape: [3, 2, 3, 2]}
  - use: ordinary
    name: strided
    dtypes: [float32]
    checks: [grad]
    attrs: {stride: 2, padding: same}
    inputs:
      x: {shape: [2, 3, 8, 11]}
      weight: {shape: [3, 2, 3, 2]}
      bias: {shape: [6]}
  - use: ordinary
    name: dilated
    dtypes: [float32]
    checks: [grad]
    attrs: {dilation: [2, 3], padding: [1, 2]}
    inputs:
      x: {shape: [2, 3, 8, 11]}
      weight: {shape: [3, 2, 3, 2]}
      bias: {shape: [6]}
  # Every attribute at once, with more than a tile of channels and of columns
  - <<: *forward
    name: combined
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {stride: 2, padding: [1, 2], dilation: 1}
    inputs:
      x: {shape: [2, 17, 4, 67]}
      weight: {shape: [17, 2, 3, 2]}
      bias: {shape: [34]}
  - use: ordinary
    name: dilated
    dtypes: [float64]
    checks: [forward]
    attrs: {dilation: [2, 3]}
    inputs:
      x: {shape: [2, 3, 8, 11]}
      weight: {shape: [3, 2, 3, 2]}
      bias: {shape: [6]}
  - <<: *forward
    name: uneven
    dtypes: [float64]
    attrs: {padding: [[0, 1], [2, 0]]}
    inputs:
      x: {shape: [2, 3, 8, 11]}
      weight: {shape: [3, 2, 3, 2]}
      bias: {shape: [6]}
  - <<: *forward
    name: same
    dtypes: [float64]
    attrs: {padding: same}
    inputs:
      x: {shape: [2, 3, 8, 11]}
      weight: {shape: [3, 2, 3, 2]}
      bias: {shape: [6]}
  - <<: *forward
    name: wider-than-input
    attrs: {padding: 3}
    inputs:
      x: {shape: [2, 3, 1, 2]}
      weight: {shape: [3, 2, 7, 7]}
      bias: {shape: [6]}
  # Channels and widths on both sides of a tile
  - <<: *forward
    name: tiles-15x1
    attrs: {padding: same}
    inputs:
      x: {shape: [1, 15, 3, 17]}
      weight: {shape: [15, 1, 3, 3]}
  - <<: *forward
    name: tiles-129x1
    attrs: {padding: same}
    inputs:
      x: {shape: [1, 129, 3, 6]}
      weight: {shape: [129, 1, 3, 3]}
  # More than 256 channels, and an image whose weight gradient sums more than 2,048 terms
  - <<: *both
    name: many-inputs
    dtypes: [float16, bfloat16, float32]
    attrs: {padding: 1}
    inputs: {x: {shape: [1, 259, 3, 5]}, weight: {shape: [259, 1, 3, 3]}, bias: {shape: [259]}}
  - <<: *both
    name: large-image
    dtypes: [float16, bfloat16]
    attrs: {padding: 1}
    inputs: {x: {shape: [3, 2, 35, 37]}, weight: {shape: [2, 1, 3, 3]}, bias: {shape: [2]}}
  # The gradients of the weight and the bias sum more terms than float16 can count
  - use: ordinary
    name: vast
    dtypes: [float16, bfloat16]
    checks: [grad]
    inputs:
      x: {shape: [1, 1, 258, 259]}
      weight: {shape: [1, 2, 2, 2]}
      bias: {shape: [2]}
  # The full tier
  - {use: long, tier: full, inputs: {x: {shape: [1, 1, 1, n]}, weight: {shape: [1, 1, 1, 2]}}}
  - use: ordinary
    name: more-combined
    tier: full
    checks: [forward, grad]
    attrs: {stride: 2, padding: [1, 2], dilation: 1}
    inputs:
      x: {shape: [2, 17, 4, 67]}
      weight: {shape: [17, 2, 3, 2]}
      bias: {shape: [34]}
  - <<: *forward
    tier: full
    name: tiles-16x1
    attrs: {padding: same}
    inputs:
      x: {shape: [1, 16, 3, 15]}
      weight: {shape: [16, 1, 3, 3]}
  - <<: *forward
    tier: full
    name: tiles-17x2
    attrs: {padding: same}
    inputs:
      x: {shape: [1, 17, 3, 16]}
      weight: {shape: [17, 2, 3, 3]}
  - {<<: *usual, use: [values, layouts, mixed-forms], name: more, tier: full}
  - use: ordinary
    name: more
    tier: full
    dtypes: [float16, float32]
    vary: {padding: [0, [1, 2], [[0, 1], [2, 0]], same], stride: [1, 2, [2, 3]], dilation: [1, [2, 3]]}
    inputs:
      x: {shape: [2, 3, 8, 11]}
      weight: {shape: [3, 2, 3, 2]}
      bias: {shape: [6]}
  - <<: *both
    name: tiles
    tier: full
    attrs: {padding: 1}
    vary: {channels: [15, 16, 17, 127, 128, 129], outputs: [1, 2], n: [15, 16, 17]}
    inputs:
      x: {shape: [1, channels, 2, n]}
      weight: {shape: [channels, outputs, 3, 3]}
  - <<: *both
    name: mobilenet
    tier: full
    attrs: {stride: 2, padding: same}
    inputs:
      x: {shape: [1, 96, 112, 112]}
      weight: {shape: [96, 1, 3, 3]}
