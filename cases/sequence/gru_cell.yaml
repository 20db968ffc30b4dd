op: gru_cell
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs: &table
      x: [[1, -2]]
      h: [[0.5]]
      x_weight: [[0.5, 0.25], [-1, 0.25], [1, 0.75]]
      h_weight: [[1], [0.5], [-1]]
      x_bias: [0.5, 1, 0]
      h_bias: [0.25, 0, -0.5]
    expected: [[-0.26217857270642253]]

  - name: reset-first
    attrs: {reset_after: false}
    inputs: *table
    expected: [[-0.27741898924805636]]

  - name: features-differ
    inputs:
      <<: *table
      x: [[1, -2, 3]]
    raises: true

# `gates` is 3 times `hidden`.

x-usual: &usual
  sizes: &sizes {rows: 7, n: 79, hidden: 9, gates: 27}
  inputs: &biased
    x: &x {shape: [rows, n], range: [-1, 1]}
    h: &h {shape: [rows, hidden], range: [-1, 1]}
    x_weight: &x_weight {shape: [gates, n], range: [-0.375, 0.375], ordinary: true}
    h_weight: &h_weight {shape: [gates, hidden], range: [-1, 1], ordinary: true}
    x_bias: &bias {shape: [gates], range: [-1, 1], ordinary: true}
    h_bias: *bias
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: ordinary}
  - {<<: *usual, use: &hard [large, spikes, degenerate-rows, nan], dtypes: [float32, float64], checks: [forward, grad]}
  - {use: *hard, dtypes: [float16, bfloat16], checks: [forward], sizes: *sizes, inputs: *biased}
  - {use: [large, spikes, degenerate-rows], tier: full, dtypes: [float16, bfloat16], checks: [grad], sizes: *sizes, inputs: *biased}
  - {use: [layouts, empty], dtypes: [float32], checks: [forward], sizes: *sizes, inputs: *biased}
  - {use: [mixed-forms, empty], dtypes: [float64], checks: [forward], sizes: *sizes, inputs: *biased}
  - {use: nan, name: in-bias, dtypes: [float32, float64], sizes: *sizes,
     inputs: {<<: *biased, x: {<<: *x, ordinary: true}, h: {<<: *h, ordinary: true},
       h_bias: {shape: [gates], range: [-1, 1]}}}
  - {use: [ordinary, small], name: unbiased, dtypes: [float32, float64], checks: [forward], sizes: *sizes,
     inputs: &unbiased {x: *x, h: *h, x_weight: *x_weight, h_weight: *h_weight}}
  - {use: long, dtypes: [float32, float64], checks: [forward], sizes: {rows: 2, hidden: 1, gates: 3},
     inputs: {<<: *unbiased, x_weight: {shape: [gates, n], range: [-0.015625, 0.015625], ordinary: true}}}
  - {<<: [*forward, *usual], name: hidden.16, sizes: {n: 16, hidden: 16, gates: 48}, vary: {rows: [1, 17]}}
  - {<<: *forward, name: hidden.65, sizes: {rows: 2, n: 15, hidden: 65, gates: 195},
     inputs: {<<: *biased, h_weight: {<<: *h_weight, range: [-0.375, 0.375]}}}
  - {<<: [*both, *usual], name: reset-first, dtypes: [float32, float64], attrs: {reset_after: false}}
  - {<<: *both, name: language-model, tier: full, sizes: {rows: 16, n: 256, hidden: 256, gates: 768},
     inputs: {<<: *biased, x_weight: {<<: *x_weight, range: [-0.125, 0.125]},
       h_weight: {<<: *h_weight, range: [-0.125, 0.125]}}}
  # Several tiles, and a part of one, along each axis
  - {<<: *both, name: tiles, dtypes: [float16, bfloat16], sizes: {rows: 19, n: 259, hidden: 35, gates: 105},
     inputs: {<<: *biased, x_weight: {<<: *x_weight, range: [-0.125, 0.125]},
       h_weight: {<<: *h_weight, range: [-0.375, 0.375]}}}
