op: resize_linear
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {size: [4, 4]}
    inputs:
      x: [[[[0, 4], [8, 16]]]]
    expected: [[[[0, 1, 3, 4], [2, 3.25, 5.75, 7], [6, 7.75, 11.25, 13], [8, 10, 14, 16]]]]

  - name: antialiased
    attrs: {size: [1, 3], antialias: true}
    inputs:
      x: [[[[0, 7, 14, 28, 0, 56]]]]
    expected: [[[[5, 16.625, 28]]]]

  - name: antialiased-corners
    description: Antialiasing changes nothing on an axis that grows, so aligned corners keep their values.
    attrs: {size: [1, 7], coordinates: align_corners, antialias: true}
    inputs:
      x: [[[[0, 8, 4, 16]]]]
    expected: [[[[0, 4, 8, 6, 4, 10, 16]]]]

  - name: too-many-sizes
    attrs: {size: [2, 2, 2]}
    inputs:
      x: [[[[1, 2], [3, 4]]]]
    raises: true

  - name: scaled-to-the-same-size
    description: The size stays, and yet the positions follow the scale.
    attrs: {scales: [1, 1.25]}
    inputs: {x: [[[[0, 10, 20]]]]}
    expected: [[[[0, 7, 15]]]]

x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - use: ordinary
    attrs: &grown {size: [7, 101]}
    sizes: &two {rows: 2}
    inputs: &images
      x: {shape: [rows, 3, 5, n]}
  - use: &hard [small, large, large-mean, ties, spikes, nan, infinities, extremes]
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
    attrs: {size: [1, 9]}
    sizes: *two
    inputs: {x: {shape: [rows, 1, 1, n]}}
  - {use: [size-pairs, every-size-pair], attrs: *grown}
  - {use: [size-pairs, every-size-pair], name: corners, tier: full, attrs: {size: [1, 1], coordinates: align_corners}}
  - {use: size-pairs, name: antialias, tier: full, attrs: {size: [1, 1], antialias: true}}
  - {use: size-pairs, name: asymmetric, tier: full, attrs: {size: [1, 1], coordinates: asymmetric}}
  - use: ordinary
    dtypes: [float32]
    checks: [forward, grad]
    attrs: &mixed {size: [4, 11]}
    vary: {coordinates: [half_pixel, asymmetric, align_corners]}
    inputs: &small
      x: {shape: [2, 3, 13, 6]}
  - {use: ordinary, name: antialias, dtypes: [float32], checks: [forward, grad], attrs: {<<: *mixed, antialias: true}, inputs: *small}
  - use: ordinary
    name: corners
    dtypes: [float64]
    checks: [forward]
    attrs: {<<: *mixed, coordinates: align_corners}
    inputs: *small
  - {use: ordinary, name: antialias, dtypes: [float64], checks: [forward], attrs: {<<: *mixed, antialias: true}, inputs: *small}
  - {use: ordinary, name: line, dtypes: [float32], checks: [forward], attrs: {size: [12]}, inputs: {x: {shape: [2, 3, 7]}}}
  - use: ordinary
    name: volume
    dtypes: [float32]
    checks: [forward, grad]
    attrs: {size: [4, 3, 7]}
    inputs: {x: {shape: [2, 2, 3, 4, 5]}}
  - use: ordinary
    name: segmentation-head
    tier: full
    dtypes: [float32, float16]
    checks: [forward, grad]
    attrs: {size: [129, 129], coordinates: align_corners}
    inputs: {x: {shape: [1, 21, 33, 33]}}
  - {<<: *both, name: scaled, attrs: {scales: &scales [0.6875, 1.4375]}, inputs: *small}
  - {<<: *forward, name: scaled-centred, attrs: {scales: *scales, centred: true}, inputs: *small}
  - {<<: *forward, name: scaled-corners, attrs: {scales: *scales, coordinates: align_corners}, inputs: *small}
  - {<<: *forward, name: scaled, attrs: {scales: *scales, antialias: true}, vary: {exclude_outside: [false, true]}, inputs: *small}
  - {<<: *forward, name: scaled-volume, attrs: {scales: [1.4375, 0.6875, 2.375]}, inputs: {x: {shape: [1, 2, 5, 7, 4]}}}
