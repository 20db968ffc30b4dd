op: layer_norm
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: &exact {eps: 7.62939453125e-6}  # 2**-17, as ONNX stores attributes in float32
    inputs:
      x: [[1, 2, 3, 4]]
      weight: [1, 2, 1, -1]
      bias: [0, 0, 1, 0]
    expected: [[-1.3416366921558645, -0.894424461437243, 1.4472122307186215, -1.3416366921558645]]

  - name: far-from-zero
    dtypes: [float32]
    attrs: *exact
    inputs:
      x: [[10000, 10001, 10002, 10003]]
    expected: [[-1.3416366921558645, -0.4472122307186215, 0.4472122307186215, 1.3416366921558645]]

probes:
  - use: all
    attrs: *exact
    inputs:
      x: {shape: [rows, n]}
      weight: {shape: [n], range: [0.5, 2], ordinary: true}
      bias: {shape: [n], range: [-1, 1], ordinary: true}
  - use: [ordinary, ranks, axes, mixed-forms]
    name: plain
    attrs: {eps: 0.125}
  # A mean of 14 deviations, at which a variance in one pass loses most of its 16 bits
  - use: ordinary
    name: far-mean
    dtypes: [float16, bfloat16]
    checks: [forward]
    attrs: *exact
    inputs:
      x: {shape: [35, 79], range: [28, 36]}
      weight: {shape: [79], range: [0.5, 2]}
      bias: {shape: [79], range: [-1, 1]}
  - use: nan
    name: in-weights
    attrs: *exact
    inputs:
      x: {shape: [rows, n], ordinary: true}
      weight: {shape: [n], range: [0.5, 2]}
      bias: {shape: [n], range: [-1, 1]}
