op: linear
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
      weight: [[1, 2, 0], [0, -1, 3]]
      bias: [10, -20]
    expected: [[7, 3], [24, -43]]

  - name: exact
    description: Every product and partial sum fits 8 bits, so that no declared arithmetic hides a small fault.
    dtypes: [bfloat16, float32]
    checks: [forward]
    inputs:
      x: {tile: [1, 2, 1, -1, 2], shape: [3, 41]}
      weight: {tile: [1, -1, 2, 1, 1, -2, 1], shape: [4, 41]}

  - name: mismatched
    inputs:
      x: [[1, 2, 3]]
      weight: [[1, 2], [3, 4], [5, 6]]
    raises: true

probes:
  - use: [ordinary, shapes]
    sizes: {columns: 19}
    inputs: &layer
      x: {shape: [rows, n]}
      weight: {shape: [columns, n]}
      bias: {shape: [columns], ordinary: true}
  - use: values
    without: [ordinary, one-sign, large-mean, ties, spikes, degenerate-rows, masked]
    dtypes: [float32, float64, int32, int64]
    checks: [forward]
    sizes: {columns: 19}
    inputs: *layer
  - {use: ties, dtypes: [float32, float64], checks: [grad], sizes: {columns: 19}, inputs: *layer}
  - {use: [large, nan], dtypes: [float16, bfloat16], checks: [forward], sizes: {columns: 19}, inputs: *layer}
  - use: nan
    name: in-bias
    dtypes: [float32, float64]
    inputs: {x: {shape: [rows, 79], ordinary: true}, weight: {shape: [19, 79], ordinary: true}, bias: {shape: [19]}}
  - use: ordinary
    dtypes: [float32]
    checks: [forward]
    vary: {rows: [1, 17, 128], n: [16, 127, 129], columns: [15, 16, 129]}
    inputs: *layer
  - {use: ordinary, name: no-bias, dtypes: [float32], inputs: {x: {shape: [rows, n]}, weight: {shape: [19, n]}}}
  - use: ordinary
    name: batched
    dtypes: [float32]
    inputs: {x: {shape: [2, 3, 5, n]}, weight: {shape: [4, n]}, bias: {shape: [4]}}
  - use: ordinary
    name: vector
    dtypes: [float32]
    checks: [forward, grad]
    inputs: {x: {shape: [n]}, weight: {shape: [4, n]}, bias: {shape: [4]}}
  - use: ordinary
    name: feed-forward
    tier: full
    dtypes: [float16, bfloat16, float32]
    checks: [forward]
    inputs: {x: {shape: [1, 128, 768]}, weight: {shape: [3072, 768], range: [-0.125, 0.125]}, bias: {shape: [3072]}}
  # Several tiles, and a part of one, along each axis
  - use: ordinary
    name: tiles
    dtypes: [float16, bfloat16]
    checks: [forward, grad]
    sizes: {rows: 35, n: 131, columns: 259}
    inputs: *layer
