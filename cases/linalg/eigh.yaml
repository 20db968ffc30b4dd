op: eigh
cases:
  - name: table
    tier: smoke
    description: The vectors are one answer of four.
    inputs: {x: [[41, -12], [-12, 34]]}
    expected: {outputs: [[25, 50], [[0.6, -0.8], [0.8, 0.6]]]}

  - name: not-square
    inputs: {x: [[4, 1, 0], [1, 4, 1]]}
    raises: true

probes:
  - use: [values, layouts, mixed-forms, empty]
    checks: [forward]
    sizes: {rows: 3, n: 11}
    inputs: &matrices {x: {shape: [rows, n, n], holds: hermitian}}
  # A derivative through the vectors depends on their signs, of which four can be tried, and on no phase.
  - {use: ordinary, name: small, dtypes: [float32, float64], inputs: {x: {shape: [3, 3], holds: hermitian}}}
  - {use: ordinary, name: pair, dtypes: [float32, float64], sizes: {rows: 2, n: 2}, inputs: *matrices}
  - {use: nearly-diagonal, dtypes: [float32, float64], checks: [grad], inputs: {x: {shape: [3, 3], holds: hermitian}}}
  - {use: ordinary, name: values, attrs: {vectors: false}, sizes: {rows: 2, n: 4}, inputs: *matrices}
  - {use: [ill-conditioned, rescaled, nan-matrix], name: only-values, attrs: {vectors: false}, dtypes: [float32, float64], checks: [forward], sizes: {rows: 3, n: 11}, inputs: *matrices}
  # Divide and conquer begins at 26.
  - {use: ordinary, dtypes: [float32], checks: [forward], sizes: {rows: 2}, vary: {n: [0, 1, 16, 33]}, inputs: *matrices}
  - use: [ordinary, ill-conditioned, repeated-spectrum]
    name: single
    dtypes: [float32, float64, complex64]
    checks: [forward]
    inputs: {x: {shape: [67, 67], holds: hermitian}}
  - {use: ordinary, name: many, dtypes: [float32, float64], checks: [forward], inputs: {x: {shape: [7, 587, 4, 4], holds: hermitian}}}
  - {use: [ordinary, ill-conditioned], tier: full, checks: [forward], sizes: {rows: 1}, vary: {n: [128, 257]}, inputs: *matrices}
