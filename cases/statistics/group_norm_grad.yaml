op: group_norm_grad
cases:
  - name: table
    inputs:
      x: [[[1, 5], [3, 7]]]
      dy: [[[1, 0], [2, -1]]]
      mean: [[4]]
      inverse_std: [[0.5]]
      weight: [4, 2]
    expected: {outputs: [[[[-0.8125, -0.0625], [0.5625, 0.3125]]], [-1.5, -2.5], [1, 1]]}

probes:
  - use: [ordinary, hard-values, empty]
    sizes: {rows: 2, n: 39}
    inputs: &images
      x: {shape: [rows, 6, 2, n]}
      dy: {shape: [rows, 6, 2, n]}
      mean: &mean {shape: [rows, 2], range: [-1, 1], ordinary: true}
      inverse_std: &inverse {shape: [rows, 2], range: [0.25, 1], ordinary: true}
      weight: {shape: [6], range: [0.5, 2]}
  - {use: [layouts, mixed-forms], sizes: {rows: 1, n: 5503}, inputs: *images}
  # More than 256 channels, and no spatial axis
  - use: ordinary
    name: wide
    dtypes: [float32]
    inputs: {x: {shape: [rows, 262]}, dy: {shape: [rows, 262]}, mean: *mean, inverse_std: *inverse, weight: {shape: [262]}}
