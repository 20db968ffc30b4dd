op: embedding_bag
cases:
  - name: table
    description: The second bag and the last are empty.
    attrs: {mode: mean}
    checks: [forward, grad]
    inputs: &table
      weight: [[1, -2], [3, -4], [5, -9]]
      indices: [2, 0, 1, 1, 2, 1]
      offsets: [0, 2, 2, 6]
    expected: [[3, -5.5], [0, 0], [3.5, -5.25], [0, 0]]
    cotangent: [[2, 4], [100, 100], [4, 8], [100, 100]]
    expected_grad: {weight: [[1, 2], [3, 6], [2, 4]]}
  - {name: largest, attrs: {mode: max}, inputs: *table, expected: [[5, -2], [0, 0], [5, -4], [0, 0]]}
  - {name: padding, attrs: {mode: mean, padding_index: 2}, inputs: *table, expected: [[1, -2], [0, 0], [3, -4], [0, 0]]}

probes:
  - use: [ordinary, hard-values, empty]
    checks: [forward, grad]
    inputs: &bags
      weight: {shape: [23, n]}
      indices: {shape: [rows, 9], below: 23}
  - {use: ordinary, name: max, dtypes: [float32], checks: [forward, grad], attrs: {mode: max}, inputs: *bags}
  - {use: [ordinary, nan], name: scaled, dtypes: [float32, float64], checks: [forward], inputs: &scaled {<<: *bags, scales: {shape: [rows, 9]}}}
  - {use: ordinary, name: scaled, dtypes: [float32], checks: [grad], inputs: *scaled}
  - {use: [layouts, mixed-forms], checks: [forward], attrs: {mode: mean, padding_index: 3}, sizes: {n: 4099}, inputs: *bags}
  # A sum in 16 bits stalls on these.
  - use: ordinary
    name: crowded
    dtypes: [float16, bfloat16]
    checks: [forward]
    attrs: {mode: mean}
    inputs: {weight: {shape: [23, 5], range: [3, 4]}, indices: {shape: [2, 4099], below: 23}}
  - {use: ordinary, name: scaled, dtypes: [float32], checks: [gradgrad], inputs: *scaled}
