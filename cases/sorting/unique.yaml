op: unique
cases:
  # Ascending order and that of first occurrence are the same here, so either convention gives this table.
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[-1, 2, -1], [5, 2, 2]]
    expected: {outputs: [[-1, 2, 5], [[0, 1, 0], [2, 1, 1]]]}
  - name: counts
    attrs: {counts: true}
    inputs:
      x: [-1, 2, -1, 5, 2, 2]
    expected: {outputs: [[-1, 2, 5], [0, 1, 0, 2, 1, 1], [2, 3, 1]]}

probes:
  - use: keys
    dtypes: [float16, bfloat16, float32, float64, int8, int32, int64, uint8]
  - use: keys
    tier: full
    dtypes: [int16, uint16, uint32, uint64]
  - use: ordinary
    dtypes: [float32, float64, bool]
  - use: [presorted, ties, signed-zeros]
    dtypes: [float32, float64, int32]
  - use: [nan, many-nans]
  - use: [keys, many-nans]
    name: counts
    dtypes: [float32, float64, int64]
    attrs: {counts: true}
  - use: keys
    dtypes: [float32]
    vary: {n: [1, 17]}
    inputs: &vector
      x: {shape: [n]}
  - use: keys
    name: long
    dtypes: [float32, float64]
    sizes: {n: 70001}
    inputs: *vector
  - use: ordinary
    name: constant
    dtypes: [int32]
    attrs: {counts: true}
    sizes: {n: 70001}
    inputs:
      x: {shape: [n], range: [7, 7]}
  - use: keys
    name: scalar
    dtypes: [float32]
    inputs:
      x: {shape: []}
  - use: [empty, layouts]
  - use: mixed-forms
    dtypes: [float64]
  - use: [ranks, mixed-forms]
    name: others
    tier: full
