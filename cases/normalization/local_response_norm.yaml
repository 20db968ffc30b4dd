op: local_response_norm
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: &strong {size: 3, alpha: 0.75, beta: 0.75, bias: 2}
    inputs:
      x: [[[[1]], [[2]], [[3]]]]
    expected: [[[[0.4131307098896385]], [[0.556875329747052]], [[0.8649714582957403]]]]

probes:
  - use: all
    without: [long, long-constant, nan-at-lengths, lengths, empty, empty-rows]
    attrs: *strong
    sizes: {rows: 2, n: 19}
    inputs: &channels
      x: {shape: [rows, n, 2, 3]}
  - use: ordinary
    dtypes: [float32]
    attrs: {alpha: 0.9375}
    sizes: {rows: 2, n: 4}
    vary: {size: [1, 5], beta: [0.5, 1]}
    inputs: *channels
  # More than 256 channels, and a part of a tile
  - use: ordinary
    name: wide
    dtypes: [float16, bfloat16, float32]
    checks: [forward, grad]
    attrs: *strong
    inputs:
      x: {shape: [2, 259, 2, 3]}
