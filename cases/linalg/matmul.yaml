op: matmul
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
      y: [[1, 0], [2, -1], [0, 3]]
    expected: [[-3, 23], [14, -23]]

  - name: constant-integers
    description: Known weights may be packed ahead of time, also where they are not floats.
    dtypes: [int32]
    checks: [forward]
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
      y: {values: [[1, 0], [2, -1], [0, 3]], constant: true}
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
  # A transformer block of width 768 with 12 heads, on 128 tokens; and one token's step through a wider one.
  - &model
    use: ordinary
    name: projection
    tier: full
    dtypes: [float16, bfloat16, float32]
    checks: [forward, grad]
    inputs: {x: {shape: [1, 128, 768], range: [-1, 1]}, y: {shape: [768, 768], range: [-0.125, 0.125]}}
  - <<: *model
    name: feed-forward
    checks: [forward]
    inputs: {x: {shape: [128, 3072], range: [-1, 1]}, y: {shape: [3072, 768], range: [-0.125, 0.125]}}
  - {<<: *model, name: scores, inputs: {x: {shape: [1, 12, 128, 64]}, y: {shape: [1, 12, 64, 128]}}}
  - <<: *model
    name: context
    inputs: {x: {shape: [1, 12, 128, 128], holds: probabilities}, y: {shape: [1, 12, 128, 64]}}
  - <<: *model
    name: decoding
    checks: [forward]
    inputs: {x: {shape: [1, 4096], range: [-1, 1]}, y: {shape: [4096, 1024], range: [-0.125, 0.125]}}
  # Several tiles, and a part of one, along each axis
  - use: ordinary
    name: tiles
    dtypes: [float16, bfloat16]
    checks: [forward, grad]
    inputs: {x: {shape: [2, 35, 67]}, y: {shape: [2, 67, 259]}}
