op: size_of
cases:
  - name: table
    dtypes: [float16, bfloat16, float32]
    inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    expected: 6

  - {name: scalar, tier: full, inputs: {x: 2.5}}
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], inputs: {x: {values: [], shape: [3, 0]}}}
  - {name: any-size, sizes: {n: [2, 5, 1]}, inputs: {x: {tile: [1], shape: [3, n]}}}
