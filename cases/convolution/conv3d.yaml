op: conv3d
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    inputs:
      x: [[[[[-3, 7, 6], [-6, 5, 5]], [[-6, 6, 7], [-3, -7, -5]]]]]
      weight: [[[[[2, -5], [-6, -1]], [[-7, -7], [-1, -6]]]]]
      bias: [7]
    expected: [[[[[42, -98]]]]]

  - name: exact
    description: Every product and partial sum fits 8 bits, so that no declared arithmetic hides a small fault.
    dtypes: [bfloat16, float32]
    checks: [forward]
    inputs:
      x: {tile: [1, 2, 1, -1, 2], shape: [1, 2, 3, 3, 4]}
      weight: {tile: [1, -1, 2, 1, 1, -2, 1], shape: [2, 2, 2, 2, 2]}

  - name: mismatched-channels
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 3, 4, 4, 4]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 2, 2, 2]}
    raises: true

  - name: no-window-fits
    tier: full
    inputs:
      x: {tile: [1, -2, 3], shape: [1, 2, 2, 2, 2]}
      weight: {tile: [1, -2, 3], shape: [2, 2, 2, 2, 5]}

x-usual: &usual
  attrs: {padding: 1}
  sizes: {rows: 2, n: 11}
  inputs:
    x: {shape: [rows, 3, 3, 4, n]}
    weight: {shape: [4, 3, 3, 3, 3]}
    bias: {shape: [4]}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: ordinary, dtypes: [float16, bfloat16, float32, float64]}
  - {<<: *usual, use: [small, large, nan], checks: [forward]}
  - {<<: *usual, use: [one-sign, infinities, extremes, nan-windows], dtypes: [float32], checks: [forward]}
  - {<<: *usual, use: ties, checks: [grad]}
  - {<<: *usual, use: [layouts, empty], checks: [forward]}
  - {<<: *usual, use: mixed-forms, dtypes: [float16, bfloat16, float64]}
  - {<<: *usual, use: ordinary, dtypes: [complex64, complex128], checks: [forward]}
  # Past 65,536 elements
  - <<: *forward
    name: long
    dtypes: [float32, float64]
    sizes: {n: 66001}
    inputs:
      x: {shape: [1, 1, 1, 1, n]}
      weight: {shape: [1, 1, 1, 1, 2]}
  # Attributes
  - <<: *forward
    vary: {padding: [[1, 0, 2], same], stride: [1, [1, 2, 3]], dilation: [1, [2, 1, 3]]}
    inputs:
      x: {shape: [2, 3, 5, 6, 9]}
      weight: {shape: [2, 3, 2, 3, 2]}
  - use: ordinary
    name: strided
    dtypes: [float32]
    checks: [grad]
    attrs: {stride: 2, padding: same}
    inputs:
      x: {shape: [2, 3, 5, 6, 9]}
      weight: {shape: [2, 3, 2, 3, 2]}
      bias: {shape: [2]}
  # Every attribute at once, with more than a tile of channels and of columns
  - <<: *forward
    name: combined
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {stride: 2, padding: [1, 0, 2], dilation: 2, groups: 2}
    inputs:
      x: {shape: [2, 18, 3, 5, 67]}
      weight: {shape: [18, 9, 2, 3, 2]}
      bias: {shape: [18]}
  - <<: *forward
    name: uneven
    dtypes: [float32, float64]
    attrs: {padding: [[0, 1], [1, 1], [2, 0]]}
    inputs:
      x: {shape: [2, 3, 5, 6, 9]}
      weight: {shape: [2, 3, 2, 3, 2]}
      bias: {shape: [2]}
  - <<: *forward
    name: same
    dtypes: [float64]
    attrs: {padding: same}
    inputs:
      x: {shape: [2, 3, 5, 6, 9]}
      weight: {shape: [2, 3, 2, 3, 2]}
      bias: {shape: [2]}
  - <<: *forward
    name: wider-than-input
    attrs: {padding: 3}
    inputs:
      x: {shape: [2, 3, 2, 1, 3]}
      weight: {shape: [2, 3, 7, 7, 7]}
      bias: {shape: [2]}
  # More than 256 channels in, more than 1,024 out, and an image whose weight gradient sums more than 2,048 terms
  - <<: *both
    name: many-inputs
    dtypes: [float16, bfloat16, float32]
    inputs: {x: {shape: [1, 259, 2, 2, 4]}, weight: {shape: [35, 259, 2, 2, 3]}, bias: {shape: [35]}}
  - <<: *forward
    name: many-outputs
    dtypes: [float16, bfloat16, float32]
    inputs: {x: {shape: [1, 3, 2, 2, 4]}, weight: {shape: [1031, 3, 2, 2, 3]}, bias: {shape: [1031]}}
  - <<: *both
    name: large-image
    dtypes: [float16, bfloat16]
    attrs: {padding: 1}
    inputs: {x: {shape: [3, 2, 5, 11, 19]}, weight: {shape: [3, 2, 3, 3, 3]}, bias: {shape: [3]}}
  # A long sum of one sign, on which a narrow accumulator stalls
  - <<: *forward
    name: deep
    dtypes: [float16, bfloat16, float32]
    inputs:
      x: {shape: [1, 4099, 1, 1, 2], range: [1, 2]}
      weight: {shape: [2, 4099, 1, 1, 1], range: [1, 2]}
  # The gradients of the weight and the bias sum more terms than float16 can count
  - use: ordinary
    name: vast
    dtypes: [float16, bfloat16]
    checks: [grad]
    inputs:
      x: {shape: [1, 1, 41, 41, 42]}
      weight: {shape: [2, 1, 1, 1, 2]}
      bias: {shape: [2]}
  # The full tier
  - {use: long, tier: full, inputs: {x: {shape: [1, 1, 1, 1, n]}, weight: {shape: [1, 1, 1, 1, 2]}}}
  - use: long-constant
    name: channels
    dtypes: [float16, bfloat16]
    tier: full
    inputs:
      x: {shape: [1, n, 1, 1, 2]}
      weight: {shape: [2, n, 1, 1, 1]}
  - <<: *both
    name: grouped
    attrs: {groups: 2, padding: [1, 0, 2]}
    tier: full
    inputs:
      x: {shape: [2, 4, 5, 6, 9]}
      weight: {shape: [6, 2, 2, 3, 2]}
      bias: {shape: [6]}
  - <<: *forward
    name: grouped-dilated
    attrs: {groups: 3, dilation: 2}
    vary: {padding: [0, [[0, 1], [1, 1], [2, 0]], same]}
    tier: full
    inputs:
      x: {shape: [2, 6, 5, 6, 9]}
      weight: {shape: [3, 2, 2, 3, 2]}
      bias: {shape: [3]}
  - use: ordinary
    name: more-combined
    tier: full
    checks: [forward, grad]
    attrs: {stride: 2, padding: [1, 0, 2], dilation: 2, groups: 2}
    inputs:
      x: {shape: [2, 18, 3, 5, 67]}
      weight: {shape: [18, 9, 2, 3, 2]}
      bias: {shape: [18]}
  # Channels and widths on both sides of a tile
  - <<: *forward
    tier: full
    name: tiles-17x15
    attrs: {padding: same}
    inputs:
      x: {shape: [1, 17, 3, 3, 16]}
      weight: {shape: [15, 17, 3, 3, 3]}
  - <<: *forward
    tier: full
    name: tiles-16x129
    attrs: {padding: same}
    inputs:
      x: {shape: [1, 16, 3, 3, 5]}
      weight: {shape: [129, 16, 3, 3, 3]}
  - {<<: *usual, use: [values, layouts, mixed-forms], name: more, tier: full}
  - use: ordinary
    name: more
    tier: full
    dtypes: [float16, float32]
    vary:
      padding: [0, [1, 0, 2], [[0, 1], [1, 1], [2, 0]], same]
      stride: [1, 2, [1, 2, 3]]
      dilation: [1, [2, 1, 3]]
    inputs:
      x: {shape: [2, 3, 5, 6, 9]}
      weight: {shape: [2, 3, 2, 3, 2]}
      bias: {shape: [2]}
  - <<: *both
    name: more-grouped
    tier: full
    attrs: {groups: 2}
    vary:
      padding: [0, [1, 0, 2], [[0, 1], [1, 1], [2, 0]], same]
      stride: [1, 2, [1, 2, 3]]
      dilation: [1, [2, 1, 3]]
    inputs:
      x: {shape: [2, 4, 5, 6, 9]}
      weight: {shape: [6, 2, 2, 3, 2]}
      bias: {shape: [6]}
  - <<: *both
    name: tiles
    tier: full
    attrs: {padding: 1}
    vary: {channels: [15, 16, 17, 127, 128, 129], outputs: [15, 16, 17, 127, 128, 129], n: [15, 16, 17]}
    inputs:
      x: {shape: [1, channels, 2, 2, n]}
      weight: {shape: [outputs, channels, 3, 3, 3]}
  - <<: *both
    name: video-stem
    tier: full
    attrs: {stride: [1, 2, 2], padding: [1, 3, 3]}
    inputs:
      x: {shape: [1, 3, 4, 56, 56]}
      weight: {shape: [64, 3, 3, 7, 7]}
