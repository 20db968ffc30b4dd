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
  - name: invalid-axis
    dtypes: [float32, float64]
    attrs: {axis: 2}
    inputs:
      x: [[3, -1, 2, -1], [0, 5, 5, -7]]
    raises: true

probes:
  - use: keys
    dtypes: [float16, bfloat16, float32, float64, int8, int32, int64, uint8]
  - use: keys
    tier: full
    dtypes: [int16, uint16, uint32, uint64]
  - use: ordinary
    dtypes: [float32, float64]
  - use: [presorted, ties, signed-zeros]
    dtypes: [float32, float64, int32]
    checks: [forward]
  - use: [nan, many-nans]
  - use: [keys, many-nans, signed-zeros]
    name: descending
    dtypes: [float32, float64, int8, uint8]
    attrs: {descending: true}
  - use: [ordinary, presorted]
    name: unstable
    dtypes: [float32]
    attrs: {stable: false}
    vary: {descending: [false, true]}
  - use: empty-rows
  - use: keys
    dtypes: [float32]
    vary: {n: [1, 17]}
  - use: keys
    name: long
    dtypes: [float32, float64]
    sizes: {rows: 2, n: 70001}
  - use: keys
    name: long-vector
    dtypes: [int32]
    inputs:
      x: {shape: [70001]}
  - use: ordinary
    dtypes: [float32]
    checks: [forward]
    vary: {axis: [0, -2]}
    inputs:
      x: {shape: [6, 18, 5]}
  - use: [empty, layouts]
    dtypes: [float32]
    checks: [forward]
  - use: [empty, mixed-forms]
    name: wide
    dtypes: [float64]
  - use: [axes, ranks, lengths, mixed-forms]
    name: others
    tier: full
  - use: many-rows
