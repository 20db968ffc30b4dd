op: triangular_solve
cases:
  - name: table
    tier: smoke
    description: What lies above the diagonal is not read.
    inputs:
      x: [[2, 99, 99], [1, -4, 99], [3, 1, 5]]
      y: [[2, 4], [-7, 6], [20, 10]]
    expected: [[1, 2], [2, -1], [3, 1]]

  - name: unread-nan
    inputs:
      x: [[2, .nan], [1, -4]]
      y: [[2], [-7]]
    expected: [[1], [2]]

  - name: mismatched
    inputs: {x: [[4, 1], [1, 4]], y: [[1], [2], [3]]}
    raises: true

  - name: not-square
    inputs: {x: [[4, 1, 0], [1, 4, 1]], y: [[1], [2]]}
    raises: true

probes:
  - use: [values, layouts, mixed-forms, empty]
    without: [one-sign, large-mean, mixed-magnitudes, ties, spikes, degenerate-rows, masked, extremes]
    checks: [forward]
    dtypes: [float32, float64, complex64]
    sizes: {rows: 3, n: 11, k: 9}
    inputs: &system
      x: {shape: [rows, n, n], holds: triangular}
      y: {shape: [rows, n, k]}
  - {use: [ordinary, nan], name: small, sizes: {rows: 2, n: 4, k: 3}, inputs: *system}
  - {use: [ordinary, nearly-diagonal], dtypes: [float32, float64], checks: [grad], sizes: {rows: 3, n: 11, k: 9}, inputs: *system}
  - use: ordinary
    dtypes: [float32]
    checks: [forward]
    sizes: {rows: 2}
    vary: {n: [1, 2, 3, 33], k: [1, 17]}
    inputs: *system
  - &large
    use: [ordinary, ill-conditioned]
    name: single
    dtypes: [float32, float64, complex64]
    checks: [forward]
    inputs: {x: {shape: [67, 67], holds: triangular}, y: {shape: [67, 5]}}
  - {<<: *large, use: ordinary, name: many-columns, inputs: {x: {shape: [4, 4], holds: triangular}, y: {shape: [4, 16411]}}}
  - use: ordinary
    name: broadcast
    dtypes: [float32]
    checks: [forward, grad]
    inputs: {x: {shape: [2, 1, 4, 4], holds: triangular}, y: {shape: [3, 4, 2]}}
  - use: ordinary
    dtypes: [float32]
    checks: [forward, grad]
    sizes: {rows: 2, n: 5, k: 3}
    vary: {upper: [false, true], transpose: [false, true], unit_diagonal: [false, true]}
    inputs: *system
  - use: ordinary
    name: all-options
    attrs: {upper: true, transpose: true, unit_diagonal: true}
    checks: [forward]
    sizes: {rows: 2, n: 5, k: 3}
    inputs: *system
  - {use: [ordinary, ill-conditioned], tier: full, checks: [forward], sizes: {rows: 1, k: 65}, vary: {n: [128, 257]}, inputs: *system}
