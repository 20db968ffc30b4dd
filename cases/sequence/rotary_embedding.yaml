op: rotary_embedding
cases:
  - name: table
    tier: smoke
    inputs: &table
      x: [[[[1, 2, 3, 4]]]]
      cos: [[[0, 0.75]]]
      sin: [[[1, -0.5]]]
    expected: [[[[-3, 3.5, 1, 2]]]]

  - name: interleaved
    attrs: {interleaved: true}
    inputs: *table
    expected: [[[[-2, 1, 4.25, 1.5]]]]

  - name: too-many-angles
    inputs:
      x: [[[[1, 2, 3, 4]]]]
      cos: [[[0, 0.75, 1]]]
      sin: [[[1, -0.5, 0]]]
    raises: true

probes:
  - use: ordinary
    sizes: &sizes {rows: 2, n: 78, pairs: 39}
    inputs: &plain
      x: &x {shape: [rows, 3, 5, n]}
      cos: &angles {shape: [rows, 5, pairs], range: [-1, 1], domain: [-1, 1]}
      sin: *angles
  - use: &hard [small, large, ties]
    dtypes: [float32, float64]
    checks: [forward, grad]
    sizes: *sizes
    inputs: *plain
  - {use: *hard, dtypes: [float16, bfloat16], checks: [forward], sizes: *sizes, inputs: *plain}
  - {use: mixed-forms, dtypes: [float16, bfloat16], sizes: *sizes, inputs: *plain}
  - {use: [small, large, ties], tier: full, dtypes: [float16, bfloat16], checks: [grad], sizes: *sizes, inputs: *plain}
  - use: [nan, infinities, layouts, empty]
    dtypes: [float32, float64]
    checks: [forward]
    sizes: *sizes
    inputs: {x: *x, cos: &unbounded {shape: [rows, 5, pairs], range: [-1, 1]}, sin: *unbounded}
  - use: long
    dtypes: [float32, float64]
    checks: [forward]
    inputs:
      x: {shape: [2, 1, 1, n]}
      cos: &few {shape: [2, 1, 8], range: [-1, 1], ordinary: true}
      sin: *few
  - use: ordinary
    dtypes: [float32]
    checks: [forward]
    sizes: {rows: 2}
    vary: {interleaved: [false, true], n: [32, 128], pairs: [15, 16]}
    inputs: *plain
  - {use: ordinary, name: interleaved, dtypes: [float32, float64], checks: [forward, grad], attrs: {interleaved: true}, sizes: *sizes, inputs: *plain}
  - use: ordinary
    name: positions
    dtypes: [float32, float64]
    checks: [forward, grad]
    sizes: *sizes
    vary: {interleaved: [false, true]}
    inputs:
      x: *x
      cos: &tables {shape: [11, pairs], range: [-1, 1]}
      sin: *tables
      positions: {shape: [rows, 5], below: 11}
  - use: ordinary
    name: transformer-block
    tier: full
    dtypes: [float32, float16]
    checks: [forward]
    inputs:
      x: {shape: [1, 32, 128, 128]}
      cos: &context {shape: [2048, 64], range: [-1, 1]}
      sin: *context
      positions: {shape: [1, 128], below: 2048}
  # More than 256 positions, and more than 32 heads
  - use: ordinary
    name: tiles
    dtypes: [float16, bfloat16, float32]
    checks: [forward, grad]
    inputs:
      x: {shape: [1, 35, 259, 4]}
      cos: &far {shape: [1, 259, 2], range: [-1, 1]}
      sin: *far
