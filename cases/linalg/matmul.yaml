op: matmul
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
      y: [[1, 0], [2, -1], [0, 3]]
    expected: [[-3, 23], [14, -23]]

  - name: mismatched
    dtypes: [float32]
    inputs:
      x: [[1, 2, 3]]
      y: [[1, 2], [3, 4]]
    raises: true

probes:
  - use: all
    sizes: {columns: 19}
    inputs: &matrices
      x: {shape: [rows, n]}
      y: {shape: [n, columns]}
  - use: ordinary
    dtypes: [float32]
    checks: [forward]
    vary: {rows: [15, 17, 128], n: [16, 127, 129], columns: [1, 16, 129]}
    inputs: *matrices
  - {use: ordinary, name: batched, dtypes: [float32], inputs: {x: {shape: [2, 1, 5, n]}, y: {shape: [3, n, 4]}}}
  - {use: ordinary, name: vector-matrix, dtypes: [float32], inputs: {x: {shape: [n]}, y: {shape: [2, n, 4]}}}
  - {use: ordinary, name: matrix-vector, dtypes: [float32], inputs: {x: {shape: [5, n]}, y: {shape: [n]}}}
  - {use: ordinary, name: vectors, dtypes: [float32], inputs: {x: {shape: [n]}, y: {shape: [n]}}}
