op: grouped_matmul
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64, float16, bfloat16]
    description: The second group is empty.
    inputs:
      x: {tile: [1, 2, -1], shape: [3, 8]}
      weight: {tile: [1, 0, -2, 3, 0.5], shape: [3, 8, 8]}
      splits: [1, 1]
    expected: [[5.5, 6.5, 7, 0.5, -2, 5.5, 6.5, 7], [7.5, 0.5, -1.5, -4, 7.5, 7.5, 0.5, -1.5], [4, 5.5, 9, -0.5, -5.5, 4, 5.5, 9]]

  - name: empty-at-both-ends
    dtypes: [float32, float64]
    checks: [forward, grad]
    inputs:
      x: {tile: [1, 0, -2, 0.5, 3], shape: [9, 8]}
      weight: {uniform: [-2, 2], shape: [4, 8, 16]}
      splits: [0, 4, 9]

# PyTorch wants rows of a multiple of 16 bytes.
probes:
  - use: [ordinary, small, large, one-sign, nan]
    checks: [forward, grad]
    sizes: {rows: 37, n: 40}
    inputs: &experts
      x: {shape: [rows, n]}
      weight: {shape: [4, n, 24]}
      splits: &splits {shape: [3], below: rows, holds: sorted}
  - {use: ordinary, name: twice, dtypes: [float32, float64], checks: [gradgrad], sizes: {n: 8}, inputs: *experts}
  - {use: [layouts, mixed-forms, long], dtypes: [float32, float64], checks: [forward], sizes: {n: 8}, inputs: {<<: *experts, weight: {shape: [4, n, 8]}}}
  - {use: ordinary, dtypes: [float32], checks: [forward], sizes: {n: 8}, vary: {rows: [1, 300]}, inputs: *experts}
  - {use: ordinary, name: empty, dtypes: [float32, float64], checks: [forward], sizes: {rows: 0, n: 8}, inputs: *experts}
  - {use: [ordinary, nan], name: odd, dtypes: [float32, float64], checks: [forward], inputs: *experts}
  - use: ordinary
    name: many-experts
    dtypes: [float32, bfloat16]
    checks: [forward]
    inputs: {x: {shape: [40, 16]}, weight: {shape: [64, 16, 8]}, splits: {<<: *splits, shape: [63], below: 40}}
