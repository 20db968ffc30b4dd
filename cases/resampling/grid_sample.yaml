op: grid_sample
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [[[[1, 2], [3, 5]]]]
      grid: [[[[0, 0], [-0.5, -0.5], [0.25, -0.5], [1, 0.5], [-2, 0]]]]
    expected: [[[[2.75, 1, 1.75, 2.5, 0]]]]

  - name: ties-to-even
    dtypes: [float32, float64]
    attrs: {mode: nearest}
    inputs:
      x: [[[[10, 20, 30, 40]]]]
      grid: [[[[-1, 0], [-0.5, 0], [-0.25, 0], [0, 0], [0.5, 0], [1, 0]]]]
    expected: [[[[10, 10, 20, 30, 30, 0]]]]

  - name: far-outside
    description: Positions that no 32-bit or 64-bit integer holds.
    attrs: {padding: border}
    inputs:
      x: [[[[1, 2], [3, 5]]]]
      grid: [[[[1e10, -1e10], [-1e10, 1e10], [1e30, 1e30], [-1e30, 0]]]]
    expected: [[[[2, 3, 5, 2]]]]

  - name: lost-points
    description: Points that are not finite may give anything, but must not crash or harm the others.
    inputs:
      x: [[[[1, 2], [3, 5]]]]
      grid: [[[[.nan, 0], [0, 0], [.inf, 0], [0, -.inf], [0.25, -0.5]]]]

  - name: lost-point-at-the-border
    description: Clipping a NaN does not bring it inside the image, so the gradient must not read there unchecked.
    attrs: {padding: border}
    checks: [grad]
    inputs:
      x: [[[[1, 2], [3, 5]]], [[[2, 7], [1, 4]]]]
      grid: [[[[.nan, 0]]], [[[0.25, -0.125]]]]

  - name: batches-differ
    inputs:
      x: {tile: [1, 2, 3], shape: [2, 1, 2, 2]}
      grid: {tile: [0, 0.5], shape: [3, 1, 2, 2]}
    raises: true

x-usual: &usual
  sizes: &two {rows: 2}
  inputs: &images
    x: {shape: [rows, 3, 5, n]}
    grid: {shape: [rows, 7, 19, 2], range: [-1.25, 1.25], ordinary: true}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: ordinary, dtypes: [float32, float64]}
  - {<<: *usual, use: [small, large, large-mean, ties, spikes, nan, infinities], dtypes: [float32, float64],
     checks: [forward, grad]}
  - {use: [layouts, empty], dtypes: [float32], checks: [forward], sizes: *two, inputs: *images}
  - {use: [mixed-forms, empty], dtypes: [float64], checks: [forward], sizes: *two, inputs: *images}
  - {use: long, dtypes: [float32, float64], checks: [forward], sizes: *two,
     inputs: {x: {shape: [rows, 1, 1, n]}, grid: {shape: [rows, 1, 19, 2], range: [0.9, 1], ordinary: true}}}
  # A 16-bit position is too coarse to name a pixel of a wide image.
  - {use: [ordinary, large, nan], dtypes: [float16, bfloat16], checks: [forward, grad],
     inputs: {x: {shape: [2, 3, 4, 5]}, grid: {shape: [2, 7, 19, 2], range: [-1.25, 1.25], ordinary: true}}}
  - {<<: *both,
     vary: &settings {mode: [linear, nearest, cubic], padding: [zeros, border, reflection],
       align_corners: [false, true]},
     inputs: &far {x: {shape: [2, 3, 4, 5]}, grid: {shape: [2, 7, 19, 2], range: [-3.5, 3.5]}}}
  - {<<: *forward, name: cubic, dtypes: [float64], attrs: {mode: cubic, padding: reflection, align_corners: true},
     inputs: *far}
  - {use: ordinary, tier: full, dtypes: [float64], vary: *settings, inputs: *far}
  - {use: ties, name: on-pixels, dtypes: [float32], checks: [grad], attrs: {align_corners: true},
     vary: {padding: [border, reflection]},
     inputs: {x: {shape: [2, 3, 4, 5], ordinary: true}, grid: {shape: [2, 7, 19, 2], range: [-3.5, 3.5]}}}
  - {<<: *forward, name: one-pixel, attrs: {padding: reflection}, vary: {align_corners: [false, true]},
     inputs: {x: {shape: [2, 3, 1, 1]}, grid: {shape: [2, 3, 5, 2], range: [-3.5, 3.5]}}}
  - {<<: *both, name: volume, vary: {mode: [linear, nearest]},
     inputs: {x: {shape: [2, 2, 3, 4, 5]}, grid: {shape: [2, 3, 2, 9, 3], range: [-1.25, 1.25]}}}
  - {<<: *both, name: deformable-attention, tier: full,
     inputs: {x: {shape: [8, 32, 25, 34]}, grid: {shape: [8, 300, 4, 2], range: [-1.1, 1.1]}}}
