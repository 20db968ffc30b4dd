op: lstm_cell
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs: &table
      x: [[1, -2]]
      h: [[0.5]]
      c: [[-1.5]]
      x_weight: [[0.5, 0.25], [-1, 0.25], [1, 0.75], [0.25, -0.5]]
      h_weight: [[1], [0.5], [-1], [2]]
      x_bias: [0.5, 1, 0, -1]
      h_bias: [0.25, 0, -0.5, 0.5]
    expected: {outputs: [[[-0.7467061481399637]], [[-1.3603068605719717]]]}

  - name: features-differ
    inputs:
      <<: *table
      x: [[1, -2, 3]]
    raises: true

# `gates` is 4 times `hidden`.
probes:
  - use: ordinary
    sizes: &sizes {rows: 7, n: 79, hidden: 9, gates: 36}
    inputs: &biased
      x: &x {shape: [rows, n], range: [-1, 1]}
      h: &h {shape: [rows, hidden], range: [-1, 1]}
      c: &c {shape: [rows, hidden], range: [-2, 2]}
      x_weight: &x_weight {shape: [gates, n], range: [-0.375, 0.375], ordinary: true}
      h_weight: &h_weight {shape: [gates, hidden], range: [-1, 1], ordinary: true}
      x_bias: &bias {shape: [gates], range: [-1, 1], ordinary: true}
      h_bias: *bias
  - use: &hard [large, spikes, degenerate-rows, nan]
    dtypes: [float32, float64]
    checks: [forward, grad]
    sizes: *sizes
    inputs: *biased
  - {use: *hard, dtypes: [float16, bfloat16], checks: [forward], sizes: *sizes, inputs: *biased}
  - {use: [large, spikes, degenerate-rows], tier: full, dtypes: [float16, bfloat16], checks: [grad], sizes: *sizes, inputs: *biased}
  - {use: [layouts, empty], dtypes: [float32], checks: [forward], sizes: *sizes, inputs: *biased}
  - {use: [mixed-forms, empty], dtypes: [float64], checks: [forward], sizes: *sizes, inputs: *biased}
  - use: nan
    name: in-bias
    dtypes: [float32, float64]
    sizes: *sizes
    inputs:
      <<: *biased
      x: {<<: *x, ordinary: true}
      h: {<<: *h, ordinary: true}
      c: {<<: *c, ordinary: true}
      h_bias: {shape: [gates], range: [-1, 1]}
  - use: [ordinary, small]
    name: unbiased
    dtypes: [float32, float64]
    checks: [forward]
    sizes: *sizes
    inputs: &unbiased {x: *x, h: *h, c: *c, x_weight: *x_weight, h_weight: *h_weight}
  - use: long
    dtypes: [float32, float64]
    checks: [forward]
    sizes: {rows: 2, hidden: 1, gates: 4}
    inputs: {<<: *unbiased, x_weight: {shape: [gates, n], range: [-0.015625, 0.015625], ordinary: true}}
  - use: ordinary
    name: hidden.16
    dtypes: [float32]
    checks: [forward]
    sizes: {n: 16, hidden: 16, gates: 64}
    vary: {rows: [1, 17]}
    inputs: *biased
  - use: ordinary
    name: hidden.65
    dtypes: [float32]
    checks: [forward]
    sizes: {rows: 2, n: 15, hidden: 65, gates: 260}
    inputs: {<<: *biased, h_weight: {<<: *h_weight, range: [-0.375, 0.375]}}
  - use: ordinary
    name: language-model
    tier: full
    dtypes: [float32]
    checks: [forward, grad]
    sizes: {rows: 16, n: 256, hidden: 256, gates: 1024}
    inputs:
      <<: *biased
      x_weight: {<<: *x_weight, range: [-0.125, 0.125]}
      h_weight: {<<: *h_weight, range: [-0.125, 0.125]}
  # Several tiles, and a part of one, along each axis
  - use: ordinary
    name: tiles
    dtypes: [float16, bfloat16]
    checks: [forward, grad]
    sizes: {rows: 19, n: 259, hidden: 35, gates: 140}
    inputs:
      <<: *biased
      x_weight: {<<: *x_weight, range: [-0.125, 0.125]}
      h_weight: {<<: *h_weight, range: [-0.375, 0.375]}
