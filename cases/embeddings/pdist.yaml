op: pdist
cases:
  - name: table
    attrs: {p: 1}
    inputs: {x: [[0, 0], [1, 2], [10, -20], [100, 300]]}
    expected: [3, 30, 400, 31, 397, 410]

probes:
  - {use: [ordinary, hard-values, empty]}
  - {use: [layouts, mixed-forms], checks: [forward], attrs: {p: 3}, sizes: {rows: 3, n: 22003}}
  - {use: ordinary, dtypes: [float32], checks: [forward, grad], vary: {p: [.inf]}}
  # Kernels find the pair for each result by a square root.
  - {use: large-mean, dtypes: [float32], checks: [forward], sizes: {rows: 367, n: 2}}
