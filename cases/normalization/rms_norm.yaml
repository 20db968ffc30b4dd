op: rms_norm
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: &exact {eps: 7.62939453125e-6}  # 2**-17, as ONNX stores attributes in float32
    inputs:
      x: [[1, 2, 3, 4]]
      weight: [1, 2, 1, -1]
    expected: [[0.3651481859461864, 1.4605927437847457, 1.0954445578385594, -1.4605927437847457]]

probes:
  - use: all
    attrs: *exact
    inputs:
      x: {shape: [rows, n]}
      weight: {shape: [n], range: [0.5, 2], ordinary: true}
  - use: [ordinary, ranks, axes, mixed-forms]
    name: plain
    attrs: {eps: 0.125}
  - use: nan
    name: in-weights
    attrs: *exact
    inputs:
      x: {shape: [rows, n], ordinary: true}
      weight: {shape: [n], range: [0.5, 2]}
