op: group_norm
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {groups: 1, eps: 7.62939453125e-6}
    inputs:
      x: [[[[1, 3]], [[-2, 6]]]]
      weight: [2, -1]
      bias: [0, 1]
    expected: [[[[-0.6859940327042737, 0.6859940327042737]], [[2.3719880654085475, -0.3719880654085475]]]]

probes:
  - use: all
    without: [long-constant, nan-at-lengths, empty, empty-rows]
    attrs: {groups: 2, eps: 7.62939453125e-6}  # 2**-17, as ONNX stores attributes in float32
    sizes: {rows: 2, n: 39}
    inputs: &inputs
      x: {shape: [rows, 4, 2, n]}
      weight: {shape: [4], range: [0.5, 2], ordinary: true}
      bias: {shape: [4], range: [-1, 1], ordinary: true}
  - use: ordinary
    name: damped
    dtypes: [float16, bfloat16, float32]
    attrs: {eps: 0.125}
    sizes: {rows: 3, n: 5}
    vary: {groups: [1, 4]}
    inputs: *inputs
  # More than 256 channels, and a part of a tile
  - use: ordinary
    name: wide
    dtypes: [float16, bfloat16, float32]
    checks: [forward, grad]
    attrs: {groups: 37, eps: 0.125}
    inputs:
      x: {shape: [3, 259, 1, 2]}
      weight: {shape: [259], range: [0.5, 2]}
      bias: {shape: [259], range: [-1, 1]}
  # A mean of 14 deviations, at which a variance in one pass loses most of its 16 bits
  - use: ordinary
    name: far-mean
    dtypes: [float16, bfloat16]
    checks: [forward]
    attrs: {groups: 2, eps: 0.125}
    inputs:
      x: {shape: [17, 4, 2, 19], range: [28, 36]}
      weight: {shape: [4], range: [0.5, 2]}
      bias: {shape: [4], range: [-1, 1]}
  - use: nan
    name: in-weights
    attrs: {groups: 2, eps: 7.62939453125e-6}
    sizes: {rows: 2, n: 39}
    inputs:
      x: {shape: [rows, 4, 2, n], ordinary: true}
      weight: {shape: [4], range: [0.5, 2]}
      bias: {shape: [4], range: [-1, 1]}
