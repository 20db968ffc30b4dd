op: trace
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs: {x: [[1, 2, 3], [4, 50, 6], [7, 8, -900]]}
    expected: -849

  - name: vector
    inputs: {x: [1, 2, 3]}
    raises: true

  - name: nan
    dtypes: [float16, float32, float64]
    description: A NaN counts on the diagonal, in the vector body and in the tail, and nowhere else.
    inputs: {x: {tile: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, .nan], shape: [9, 11, 11]}}

  - name: narrow-accumulator
    dtypes: [float16, bfloat16]
    inputs: {x: {tile: [0.1], shape: [515, 515]}}

probes:
  - {use: ordinary, inputs: {x: {shape: [n, n]}}}
  - use: [ordinary, small, large, infinities, empty, large-integers]
    name: batched
    dtypes: [float32, float64, int32, int64]
    checks: [forward]
    inputs: &batch {x: {shape: [rows, 19, 19]}}
  - {use: ties, dtypes: [float32, float64], checks: [grad], inputs: *batch}
  - {use: ordinary, name: many, dtypes: [float32, float64], checks: [forward], inputs: {x: {shape: [4099, 4, 5]}}}
  - use: ordinary
    dtypes: [float32]
    checks: [forward, grad]
    vary: {offset: [0, 2, -1], n: [3, 9]}
    inputs: {x: {shape: [2, 5, n]}}
  - {use: [layouts, mixed-forms], attrs: {offset: 1}, dtypes: [float32, float64, int32], checks: [forward], inputs: {x: {shape: [5, 5]}}}
  - {use: ordinary, name: outside, attrs: {offset: 5}, dtypes: [float32], checks: [forward], inputs: {x: {shape: [5, 5]}}}
