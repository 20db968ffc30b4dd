op: batch_norm_with_state
cases:
  - name: table
    attrs: &table {eps: 5, momentum: 0.25}
    inputs: &inputs
      x: [[[[1, 5]]]]
      mean: [-1]
      variance: [11]
      weight: [6]
      bias: [1]
    expected: {outputs: [[[[[-3, 5]]]], [0], [10.25]]}
  - name: table-inference
    attrs: {<<: *table, training: false}
    inputs: *inputs
    expected: {outputs: [[[[[4, 10]]]], [-1], [11]]}

probes:
  - use: [ordinary, hard-values]
    attrs: &exact {eps: 0.125, momentum: 0.25}
    sizes: &sizes {rows: 2, n: 5}
    inputs: &layer
      x: {shape: [rows, 9, 2, n]}
      mean: {shape: [9], range: [-1, 1], ordinary: true}
      variance: {shape: [9], range: [0.05, 4], ordinary: true}
      weight: {shape: [9], range: [0.5, 2], ordinary: true}
      bias: {shape: [9], range: [-1, 1]}
  - {use: [layouts, mixed-forms], attrs: &inference {<<: *exact, training: false}, sizes: {rows: 1, n: 4099}, inputs: *layer}
  - {use: empty, attrs: *inference, sizes: *sizes, inputs: *layer}
  - {use: large-mean, dtypes: [float32], attrs: *exact, sizes: *sizes, inputs: *layer}
  - {use: [ordinary, large-mean], name: biased, dtypes: [float32, float64], attrs: {<<: *exact, correction: 0}, sizes: *sizes, inputs: *layer}
