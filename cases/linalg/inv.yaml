op: inv
cases:
  - name: table
    tier: smoke
    inputs: {x: [[0, 2, 0], [1, 0, 1], [-1, 0, 3]]}
    expected: [[0, 0.75, -0.25], [0.5, 0, 0], [0, 0.25, 0.25]]

  - name: not-square
    inputs: {x: [[4, 1, 0], [1, 4, 1]]}
    raises: true

probes:
  - use: [values, layouts, mixed-forms, empty]
    checks: [forward]
    sizes: {rows: 3, n: 11}
    inputs: &matrices {x: {shape: [rows, n, n], holds: well-conditioned}}
  - {use: ordinary, name: small, sizes: {rows: 2, n: 4}, inputs: *matrices}
  - {use: [ordinary, nearly-diagonal], dtypes: [float32, float64], checks: [grad], sizes: {rows: 3, n: 11}, inputs: *matrices}
  # Closed forms end at 3 or 4, and blocked algorithms begin at 32 or 64.
  - {use: ordinary, dtypes: [float32], checks: [forward], sizes: {rows: 2}, vary: {n: [0, 1, 2, 3, 16, 33]}, inputs: *matrices}
  - {use: ill-conditioned, dtypes: [float32], sizes: {rows: 5}, vary: {n: [2, 3]}, inputs: *matrices}
  - {use: ordinary, name: single, dtypes: [float32, float64, complex64], checks: [forward], inputs: {x: {shape: [67, 67], holds: well-conditioned}}}
  - {use: ordinary, name: many, dtypes: [float32, float64], checks: [forward], inputs: {x: {shape: [7, 587, 4, 4], holds: well-conditioned}}}
  - {use: [ordinary, ill-conditioned], tier: full, checks: [forward], sizes: {rows: 1}, vary: {n: [128, 257]}, inputs: *matrices}
