op: linear_attention
cases:
  - name: table
    description: The second key is the first, so half of what it had stored is replaced.
    attrs: {scale: 0.5}
    inputs:
      query: [[[[1, 1]], [[2, -1]]]]
      key: [[[[1, 0]], [[1, 0]]]]
      value: [[[[4]], [[10]]]]
      state: [[[[0], [6]]]]
      beta: [[[1], [0.5]]]
    expected: {outputs: [[[[[5]], [[4]]]], [[[[7], [6]]]]]}

# Models normalise their keys, and these are about that long.
probes:
  - use: [ordinary, hard-values, empty]
    attrs: {scale: 0.5}
    sizes: {rows: 2, n: 3}
    inputs: &gated-delta
      query: &query {shape: [rows, n, 4, 8]}
      key: &key {shape: [rows, n, 2, 8], range: [-0.6, 0.6], ordinary: true}
      value: &value {shape: [rows, n, 2, 19]}
      state: {shape: [rows, 2, 8, 19]}
      decay: {shape: [rows, n, 2, 1], range: [-1, 0], ordinary: true}
      beta: &beta {shape: [rows, n, 2], range: [0, 1], ordinary: true}
  - {use: ordinary, name: token, dtypes: [float32], sizes: {n: 1}, inputs: *gated-delta}
  - {use: ordinary, name: plain, dtypes: [float32], sizes: &short {rows: 1, n: 5}, inputs: &plain {query: *query, key: *key, value: *value}}
  - {use: ordinary, name: by-feature, dtypes: [float32], sizes: *short, inputs: {<<: *plain, decay: {shape: [rows, n, 2, 8], range: [-2, 0]}}}
  - {use: [layouts, mixed-forms], sizes: {rows: 1, n: 8}, inputs: {<<: *plain, value: {shape: [rows, n, 2, 4131]}}}
  # Past two chunks of 64
  - {use: ordinary, name: prompt, dtypes: [float32], sizes: {rows: 1, n: 131}, inputs: {<<: *plain, beta: {<<: *beta, shape: [rows, n, 1]}}}
  - use: ordinary
    name: more-values
    dtypes: [float32]
    sizes: *short
    inputs: {query: *key, key: *key, value: {shape: [rows, n, 6, 5]}, beta: {<<: *beta, shape: [rows, n, 6]}}
