op: svd
cases:
  - name: table
    tier: smoke
    description: The vectors are one answer of four.
    inputs: {x: [[0, 6, -4], [0, 8, 3]]}
    expected: {outputs: [[[0.6, -0.8], [0.8, 0.6]], [10, 5], [[0, 1, 0], [0, 0, 1]]]}

  - name: vector
    inputs: {x: [1, 2, 3]}
    raises: true

probes:
  - use: [values, layouts, mixed-forms, empty]
    checks: [forward]
    sizes: {rows: 3, m: 13, n: 11}
    inputs: &matrices {x: {shape: [rows, m, n], holds: well-conditioned}}
  # A derivative through the vectors depends on their signs, of which four can be tried, and on no phase.
  - {use: ordinary, name: tall, dtypes: [float32, float64], inputs: {x: {shape: [5, 3], holds: well-conditioned}}}
  - {use: ordinary, name: wide, dtypes: [float32], inputs: {x: {shape: [2, 5], holds: well-conditioned}}}
  - {use: ordinary, name: pair, dtypes: [float32, float64], sizes: {rows: 2, m: 2, n: 2}, inputs: *matrices}
  - {use: nearly-diagonal, dtypes: [float32, float64], checks: [grad], inputs: {x: {shape: [5, 3], holds: well-conditioned}}}
  - {use: ordinary, name: values, attrs: {vectors: false}, sizes: {rows: 2, m: 4, n: 3}, inputs: *matrices}
  - {use: [ill-conditioned, rescaled, nan-matrix], name: only-values, attrs: {vectors: false}, dtypes: [float32, float64], checks: [forward], sizes: {rows: 3, m: 13, n: 11}, inputs: *matrices}
  - use: ordinary
    dtypes: [float32]
    checks: [forward]
    sizes: {rows: 2}
    vary: {m: [1, 16, 33], n: [1, 17, 33], full_matrices: [false, true]}
    inputs: *matrices
  - {use: ordinary, name: full, attrs: {full_matrices: true}, checks: [forward], sizes: {rows: 2, m: 7, n: 3}, inputs: *matrices}
  - {use: ordinary, name: no-columns, dtypes: [float32], checks: [forward], sizes: {rows: 2, m: 3, n: 0}, inputs: *matrices}
  - &single
    use: [ordinary, repeated-spectrum]
    name: single
    dtypes: [float32, float64, complex64]
    checks: [forward]
    inputs: {x: {shape: [69, 67], holds: well-conditioned}}
  - {<<: *single, use: ordinary, name: long-rows, inputs: {x: {shape: [3, 4099], holds: well-conditioned}}}
  - {<<: *single, use: ordinary, name: many, inputs: {x: {shape: [7, 587, 4, 4], holds: well-conditioned}}}
  - use: [ordinary, ill-conditioned]
    tier: full
    checks: [forward]
    sizes: {rows: 1}
    vary: {m: [128, 257], n: [129, 256]}
    inputs: *matrices
