op: nonzero
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[0, 7, 0], [-2, 0, 3]]
    expected: {outputs: [[0, 1, 1], [1, 0, 2]]}
  - name: special-values
    inputs:
      x: [0, .nan, -0.0, -.inf, 1e-30]
    expected: [1, 3, 4]

probes:
  - sparse
  - use: [extremes, empty, empty-rows]
    dtypes: [float32, float64]
  - use: sparse
    dtypes: [float32]
    vary: {n: [1, 17]}
    inputs:
      x: {shape: [n]}
  - use: sparse
    name: long
    dtypes: [float32, float64, bool]
    sizes: {n: 66001}
    inputs:
      x: {shape: [n]}
  - use: sparse
    name: rank-3
    dtypes: [float32, bool]
    inputs:
      x: {shape: [3, 4, 5]}
  - use: sparse
    name: rank-5
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 1, 2, 5]}
  - use: mixed-forms
    dtypes: [int32, bool]
  - use: sparse
    name: many-rows
    tier: full
    dtypes: [float32, bool]
    sizes: {rows: 65539, n: 2}
