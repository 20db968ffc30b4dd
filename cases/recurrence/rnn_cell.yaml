op: rnn_cell
cases:
  - name: table
    attrs: {activation: relu}
    inputs: &table
      x: [[1, -2]]
      h: [[0.5, 3]]
      x_weight: [[0.5, 0.25], [-1, 2]]
      h_weight: [[1, 0.5], [-1, 1]]
    expected: [[2, 0]]
  - {name: biases, attrs: {activation: relu}, inputs: {<<: *table, x_bias: [0.5, 1], h_bias: [0.25, 2]}, expected: [[2.75, 0.5]]}

probes:
  - use: [ordinary, empty]
    inputs: &biased
      x: &x {shape: [rows, n], range: [-1, 1]}
      h: &h {shape: [rows, 9], range: [-1, 1]}
      x_weight: &x_weight {shape: [9, n], range: [-0.25, 0.25], ordinary: true}
      h_weight: &h_weight {shape: [9, 9], range: [-0.5, 0.5], ordinary: true}
      x_bias: {shape: [9], range: [-1, 1], ordinary: true}
      h_bias: {shape: [9], range: [-1, 1]}
  - {use: hard-values, inputs: *biased}
  - use: hard-values
    name: unbiased
    checks: [forward]
    inputs: &unbiased {x: *x, h: *h, x_weight: *x_weight, h_weight: *h_weight}
  - use: [layouts, mixed-forms]
    checks: [forward]
    attrs: {activation: relu}
    sizes: {rows: 17, n: 4131}
    inputs: *unbiased
