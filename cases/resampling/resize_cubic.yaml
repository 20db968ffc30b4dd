op: resize_cubic
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {size: [1, 9], coordinates: align_corners}
    inputs:
      x: [[[[0, 8, 4, 16, 2]]]]
    expected: [[[[0, 4.375, 8, 5.625, 4, 10.9375, 16, 10.125, 2]]]]

  - name: edges-repeat
    tier: smoke
    attrs: {size: [1, 8]}
    inputs:
      x: [[[[0, 8, 4, 16]]]]
    expected: [[[[-0.84375, 1.953125, 6.609375, 7.515625, 3.921875, 6.296875, 13.140625, 17.265625]]]]

  - name: outside-excluded
    attrs: {size: [1, 8], coefficient: -0.5, exclude_outside: true}
    inputs:
      x: [[[[0, 8, 4, 16]]]]
    expected:
      values: [-0.7058823529411765, 1.6058394160583942, 6.5038167938931295, 7.46875,
               4.15625, 6.3816793893129775, 13.635036496350365, 17.058823529411764]
      shape: [1, 1, 1, 8]

  - name: antialiased-corners
    description: Antialiasing changes nothing on an axis that grows, so aligned corners keep their values.
    attrs: {size: [1, 7], coordinates: align_corners, coefficient: -0.5, exclude_outside: true, antialias: true}
    inputs:
      x: [[[[0, 8, 4, 16]]]]
    expected: [[[[0, 4, 8, 5.75, 4, 10.117647058823529, 16]]]]

x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

# No setting of half_pixel is common to the frameworks, so the hard values go with align_corners.
probes:
  - use: ordinary
    attrs: &grown {size: [9, 157], coordinates: align_corners}
    sizes: &two {rows: 2}
    inputs: &images
      x: {shape: [rows, 3, 5, n]}
  - use: &hard [small, large, large-mean, ties, spikes, nan, infinities]
    dtypes: [float32, float64]
    checks: [forward, grad]
    attrs: *grown
    sizes: *two
    inputs: *images
  - {use: *hard, dtypes: [float16, bfloat16], checks: [forward], attrs: *grown, sizes: *two, inputs: *images}
  - {use: [small, large, large-mean, ties, spikes], tier: full, dtypes: [float16, bfloat16], checks: [grad], attrs: *grown, sizes: *two, inputs: *images}
  - {use: [layouts, empty], dtypes: [float32], checks: [forward], attrs: *grown, sizes: *two, inputs: *images}
  - {use: [mixed-forms, empty], dtypes: [float64], checks: [forward], attrs: *grown, sizes: *two, inputs: *images}
  - use: long
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {size: [1, 3], coordinates: align_corners}
    sizes: *two
    inputs: {x: {shape: [rows, 1, 1, n]}}
  - {use: [size-pairs, every-size-pair], attrs: &mixed {size: [4, 11]}}
  - {use: size-pairs, name: excluding, tier: full, attrs: &excluding {<<: *mixed, coefficient: -0.5, exclude_outside: true}}
  - {use: size-pairs, name: corners, tier: full, attrs: *grown}
  - {use: size-pairs, name: antialias, tier: full, attrs: {<<: *excluding, antialias: true}}
  - use: ordinary
    dtypes: [float32]
    checks: [forward, grad]
    attrs: *mixed
    vary: {coordinates: [half_pixel, asymmetric, align_corners]}
    inputs: &small
      x: {shape: [2, 3, 13, 6]}
  - use: ordinary
    name: excluding
    dtypes: [float32]
    checks: [forward, grad]
    attrs: *excluding
    vary: {antialias: [false, true]}
    inputs: *small
  - {use: ordinary, name: antialias, dtypes: [float64], checks: [forward], attrs: {<<: *excluding, antialias: true}, inputs: *small}
  - {use: ordinary, name: repeating, dtypes: [float32], checks: [forward], attrs: {<<: *mixed, coefficient: -0.5}, vary: {antialias: [false, true]}, inputs: *small}
  - use: ordinary
    name: position-embeddings
    tier: full
    dtypes: [float32, float16]
    checks: [forward, grad]
    attrs: {size: [24, 24]}
    inputs: {x: {shape: [1, 384, 14, 14]}}
  - {<<: *both, name: scaled, attrs: {scales: &scales [0.6875, 1.4375]}, inputs: *small}
  - {<<: *forward, name: scaled-excluding, attrs: {scales: *scales, coefficient: -0.5, exclude_outside: true},
     vary: {centred: [false, true]}, inputs: *small}
