op: resize_nearest
cases:
  - name: table
    tier: smoke
    dtypes: [float32, uint8]
    attrs: {size: [4, 4]}
    inputs:
      x: [[[[1, 2, 3], [4, 5, 6]]]]
    expected: [[[[1, 2, 2, 3], [1, 2, 2, 3], [4, 5, 5, 6], [4, 5, 5, 6]]]]

  - name: fourteen-to-two
    description: The second pixel lies at exactly 7, but 1 / (2/14) is just below 7 in float32.
    attrs: {size: [1, 2], coordinates: asymmetric, rounding: floor}
    inputs:
      x: [[[[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]]]]
    expected: [[[[0, 7]]]]

  - name: asymmetric
    dtypes: [float64, uint8]
    attrs: {size: [1, 4], coordinates: asymmetric, rounding: floor}
    inputs:
      x: [[[[1, 2, 3]]]]
    expected: [[[[1, 1, 2, 3]]]]

  - name: too-many-sizes
    attrs: {size: [2, 2, 2]}
    inputs:
      x: [[[[1, 2], [3, 4]]]]
    raises: true

  - name: scaled-to-the-same-size
    description: The size stays, and yet the positions follow the scale.
    attrs: {scales: [1, 1.125], coordinates: asymmetric, rounding: floor}
    inputs: {x: [[[[0, 1, 2, 3]]]]}
    expected: [[[[0, 0, 1, 2]]]]

x-usual: &usual
  attrs: &grown {size: [7, 101]}
  sizes: &two {rows: 2}
  inputs: &images {x: {shape: [rows, 3, 5, n]}}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

# Only `size-ties` and `every-size-pair` put a pixel on a tie that float32 cannot meet exactly.
probes:
  - {<<: *usual, use: ordinary}
  - {<<: *usual,
     use: [small, large, ties, nan, infinities, extremes, beyond-float32, large-integers, integer-limits, empty],
     dtypes: [float32, float64, int8, uint8, int32, int64], checks: [forward]}
  - {use: [layouts, mixed-forms], dtypes: [float32, float64], checks: [forward], attrs: *grown, sizes: *two, inputs: *images}
  - {use: [small, large, nan], dtypes: [float16, bfloat16], checks: [forward], attrs: *grown, sizes: *two, inputs: *images}
  - {use: ties, dtypes: [float32, float64], checks: [grad], attrs: *grown, sizes: *two, inputs: *images}
  - {use: long, dtypes: [float32, float64], checks: [forward], attrs: {size: [1, 9]}, sizes: *two,
     inputs: {x: {shape: [rows, 1, 1, n]}}}
  - {use: &sweeps [size-pairs, size-ties, every-size-pair], attrs: *grown}
  - {use: *sweeps, name: asymmetric, attrs: {size: [1, 1], coordinates: asymmetric, rounding: floor}}
  - {use: size-ties, name: corners, attrs: &corners {size: [1, 1], coordinates: align_corners}}
  - {use: [size-pairs, every-size-pair], name: corners, tier: full, attrs: *corners}
  - {<<: *forward, attrs: {size: [2, 7]},
     vary: {coordinates: [half_pixel, asymmetric], rounding: [half_up, half_down, floor, ceil]},
     inputs: &small {x: {shape: [2, 3, 4, 3]}}}
  - {use: ordinary, name: backward, dtypes: [float32], checks: [grad],
     attrs: {size: [2, 7], coordinates: asymmetric, rounding: floor}, inputs: *small}
  - {use: ordinary, name: corners, dtypes: [float32], checks: [grad], attrs: {size: [2, 8], coordinates: align_corners}, inputs: *small}
  - {<<: *forward, name: doubled, tier: full, attrs: {size: [8, 16], coordinates: asymmetric},
     vary: {rounding: [half_up, half_down, floor, ceil]}, inputs: {x: {shape: [1, 2, 4, 4]}}}
  - {<<: *forward, name: corners, attrs: {size: [9, 4], coordinates: align_corners},
     vary: {rounding: [half_up, half_down, floor, ceil]}, inputs: {x: {shape: [2, 3, 5, 2]}}}
  - {use: [size-pairs, size-ties], tier: full, attrs: *grown,
     vary: {coordinates: [half_pixel, asymmetric, align_corners], rounding: [half_down, ceil]}}
  - {use: ordinary, name: line, dtypes: [float32], checks: [forward], attrs: {size: [12]}, inputs: {x: {shape: [2, 3, 7]}}}
  - {<<: *both, name: volume, attrs: {size: [4, 3, 7], coordinates: asymmetric, rounding: floor},
     inputs: {x: {shape: [2, 2, 3, 4, 5]}}}
  - {<<: *both, name: feature-pyramid, tier: full, dtypes: [float32, float16],
     attrs: {size: [50, 76], coordinates: asymmetric, rounding: floor}, inputs: {x: {shape: [1, 256, 25, 38]}}}
  - {<<: *both, name: scaled, attrs: {scales: [0.6875, 1.4375], coordinates: asymmetric, rounding: floor},
     inputs: &odd {x: {shape: [2, 3, 13, 6]}}}
  - {<<: *forward, name: scaled, attrs: {scales: [0.6875, 1.4375]}, vary: {centred: [false, true]}, inputs: *odd}
  - {<<: *forward, name: scaled-volume, attrs: {scales: [1.4375, 0.6875, 2.375], coordinates: asymmetric, rounding: floor},
     inputs: {x: {shape: [1, 2, 5, 7, 4]}}}
