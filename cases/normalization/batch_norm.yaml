op: batch_norm
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: &exact {eps: 7.62939453125e-6}  # 2**-17, as ONNX stores attributes in float32
    inputs:
      x: [[[[1, 3]], [[-2, 6]]]]
      mean: [1, 2]
      variance: [4, 0.25]
      weight: [2, -1]
      bias: [0, 1]
    expected: [[[[0, 1.9999980926540957]], [[8.999877932481397, -6.999877932481397]]]]

probes:
  - use: all
    without: [long-constant, nan-at-lengths, empty, empty-rows]
    attrs: *exact
    sizes: {rows: 2, n: 39}
    inputs: &inputs
      x: {shape: [rows, 4, 2, n]}
      mean: {shape: [4], range: [-1, 1], ordinary: true}
      variance: {shape: [4], range: [0.05, 4], ordinary: true}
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
      mean: {shape: [259], range: [-1, 1]}
      variance: {shape: [259], range: [0.05, 4]}
      weight: {shape: [259], range: [0.5, 2]}
      bias: {shape: [259], range: [-1, 1]}
  - use: nan
    name: in-weights
    attrs: *exact
    sizes: {rows: 2, n: 39}
    inputs:
      x: {shape: [rows, 4, 2, n], ordinary: true}
      mean: {shape: [4], range: [-1, 1]}
      variance: {shape: [4], range: [0.05, 4]}
      weight: {shape: [4], range: [0.5, 2]}
      bias: {shape: [4], range: [-1, 1]}
