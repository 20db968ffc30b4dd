op: batch_norm_training
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: &exact {eps: 7.62939453125e-6}  # 2**-17, as ONNX stores attributes in float32
    inputs:
      x: [[[[1, 3]], [[-2, 6]]], [[[0, 4]], [[1, 1]]]]
      weight: [2, -1]
      bias: [0, 1]
    expected: [[[[-1.2649091339706584, 1.2649091339706584]], [[2.218543028250893, -0.5666981791797195]]], [[[-2.529818267941317, 2.529818267941317]], [[1.1740775754644133, 1.1740775754644133]]]]
  - name: constant-bias
    description: A bias of zeros, which is how running means start too, does not move with the batch.
    dtypes: [float32]
    inputs:
      x: [[1, 2], [3, 6]]
      weight: [2, 3]
      bias: {values: [0, 0], constant: true}

probes:
  - use: all
    without: [long-constant, nan-at-lengths, empty, empty-rows]
    attrs: *exact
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
    inputs: *inputs
  # More than 256 channels, and a part of a tile
  - use: ordinary
    name: wide
    dtypes: [float16, bfloat16, float32]
    checks: [forward, grad]
    attrs: *exact
    inputs:
      x: {shape: [2, 259, 2, 3]}
      weight: {shape: [259], range: [0.5, 2]}
      bias: {shape: [259], range: [-1, 1]}
  # A mean of 14 deviations, at which a variance in one pass loses most of its 16 bits
  - use: ordinary
    name: far-mean
    dtypes: [float16, bfloat16]
    checks: [forward]
    attrs: *exact
    inputs:
      x: {shape: [2, 35, 2, 19], range: [28, 36]}
      weight: {shape: [35], range: [0.5, 2]}
      bias: {shape: [35], range: [-1, 1]}
  - use: nan
    name: in-weights
    attrs: *exact
    sizes: {rows: 2, n: 39}
    inputs:
      x: {shape: [rows, 4, 2, n], ordinary: true}
      weight: {shape: [4], range: [0.5, 2]}
      bias: {shape: [4], range: [-1, 1]}
