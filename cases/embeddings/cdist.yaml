op: cdist
cases:
  - name: table
    inputs:
      x: [[0, 0], [1, 1]]
      y: [[3, 4], [1, 1], [-4, 13]]
    expected: [[5, 1.4142135623730951, 13.601470508735444], [3.605551275463989, 0, 13]]

probes:
  - {use: [ordinary, hard-values, empty], inputs: &points {x: {shape: [rows, n]}, y: {shape: [5, n]}}}
  - {use: [layouts, mixed-forms], checks: [forward], sizes: {rows: 17, n: 4099}, inputs: *points}
  # With this many rows, a kernel may expand the square to use a matrix product.
  - {use: large-mean, checks: [forward], sizes: {rows: 35, n: 19}, inputs: *points}
  - use: ordinary
    dtypes: [float32]
    checks: [forward, grad]
    vary: {p: [1.5, .inf]}
    inputs: {x: {shape: [2, 3, 19]}, y: {shape: [2, 5, 19]}}
  - {use: ordinary, name: broadcast, checks: [forward], attrs: {p: 1}, inputs: {x: {shape: [2, 1, 3, 7]}, y: {shape: [4, 5, 7]}}}
