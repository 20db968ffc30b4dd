op: argsort
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[3, -1, 2, -1], [0, 5, 5, -7]]
    expected: [[1, 3, 2, 0], [3, 0, 1, 2]]
  - name: descending
    attrs: {descending: true}
    inputs:
      x: [[3, -1, 2, -1], [0, 5, 5, -7]]
    expected: [[0, 2, 1, 3], [1, 2, 0, 3]]

probes:
  - use: keys
  - use: ordinary
    dtypes: [float32, float64]
  - use: [presorted, ties, signed-zeros]
    dtypes: [float32, float64, int32]
    checks: [forward]
  - use: [nan, many-nans]
  - use: [keys, many-nans, signed-zeros]
    name: descending
    dtypes: [float32, float64, int8, int64, uint8]
    attrs: {descending: true}
  - use: [ordinary, presorted]
    name: unstable
    dtypes: [float32]
    attrs: {stable: false}
    vary: {descending: [false, true]}
  - use: empty-rows
  - use: keys
    dtypes: [float32]
    vary: {n: [1, 2, 16, 17, 257]}
  - use: keys
    name: long
    dtypes: [float32, float64]
    sizes: {rows: 2, n: 70001}
  - use: keys
    name: long-vector
    dtypes: [int32, int64]
    inputs:
      x: {shape: [70001]}
  - use: [axes, empty, layouts]
    dtypes: [float32]
  - use: [empty, mixed-forms]
    name: wide
    dtypes: [float64]
  - use: mixed-forms
    dtypes: [int64]
  - use: invalid
  - use: invalid
    name: wide
    dtypes: [float64]
  - use: [ranks, mixed-forms]
    name: others
    tier: full
  - use: many-rows
