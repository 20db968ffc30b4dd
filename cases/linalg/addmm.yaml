op: addmm
cases:
  - name: table
    tier: smoke
    attrs: {alpha: 2, beta: -0.5}
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
      y: [[1, 0], [2, -1], [0, 3]]
      bias: [[2, 4], [6, 8]]
    expected: [[-7, 44], [25, -50]]

  - name: exact
    description: Every product and partial sum fits 8 bits, so that no declared arithmetic hides a small fault.
    dtypes: [bfloat16, float32]
    checks: [forward]
    inputs:
      x: {tile: [1, 2, 1, -1, 2], shape: [3, 41]}
      y: {tile: [1, -1, 2, 1, 1, -2, 1], shape: [41, 4]}
      bias: [0, 0, 0, 0]

  - name: mismatched
    inputs: {x: [[1, 2, 3]], y: [[1, 2], [3, 4]], bias: [1, 2]}
    raises: true

  - name: mismatched-bias
    inputs: {x: [[1, 2]], y: [[1, 2], [3, 4]], bias: [1, 2, 3]}
    raises: true

probes:
  - use: [ordinary, shapes]
    without: [mixed-forms, one-element]
    attrs: &scaled {alpha: 0.75, beta: -1.5}
    dtypes: [float16, bfloat16, float32, float64, complex64, complex128]
    inputs: &operands
      x: {shape: [rows, n]}
      y: {shape: [n, 19]}
      bias: {shape: [rows, 19], ordinary: true}
  - {use: values, without: [ordinary, one-sign, large-mean, ties, spikes, degenerate-rows, masked], attrs: *scaled, dtypes: [float32, float64], checks: [forward], inputs: *operands}
  - {use: ties, attrs: *scaled, dtypes: [float32, float64], checks: [grad], inputs: *operands}
  - {use: [ordinary, large-integers], name: integers, dtypes: [int32, int64], inputs: *operands}
  - use: nan
    name: in-bias
    attrs: *scaled
    dtypes: [float32, float64]
    inputs: {x: {shape: [rows, 79], ordinary: true}, y: {shape: [79, 19], ordinary: true}, bias: {shape: [rows, 19]}}
  # Square, so that a transpose that is ignored gives wrong values rather than an error.
  - use: ordinary
    dtypes: [float32]
    checks: [forward, grad]
    vary: {transpose_x: [false, true], transpose_y: [false, true], alpha: [1, -2.5], beta: [0, 1]}
    inputs: {x: {shape: [17, 17]}, y: {shape: [17, 17]}, bias: {shape: [17]}}
  - use: ordinary
    name: transposed
    attrs: {transpose_x: true, transpose_y: true}
    checks: [forward]
    inputs: {x: {shape: [129, 15]}, y: {shape: [33, 129]}, bias: {shape: [15, 1]}}
  - use: ordinary
    name: scalar-bias
    dtypes: [float32]
    checks: [forward, grad]
    inputs: {x: {shape: [128, 16]}, y: {shape: [16, 127]}, bias: {shape: []}}
  # Several tiles, and a part of one, along each axis
  - use: ordinary
    name: tiles
    dtypes: [float16, bfloat16]
    checks: [forward, grad]
    attrs: *scaled
    inputs: {x: {shape: [35, 131]}, y: {shape: [131, 259]}, bias: {shape: [259]}}
