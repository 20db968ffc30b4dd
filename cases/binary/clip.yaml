op: clip
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [-5, -1, 0, 2, 9]
      min: -1
      max: 2
    expected: [-1, -1, 0, 2, 2]

  - name: on-the-bounds
    dtypes: [float32]
    inputs:
      x: [-1, 0, 2]
      min: -1
      max: 2
    checks: [grad, gradgrad]

probes:
  - use: all
    inputs:
      min: {shape: [], range: [-2, 0], ordinary: true}
      max: {shape: [], range: [1, 3], ordinary: true}
  - use: [ordinary, ranks, scalar, empty]
    name: tensor-bounds
    dtypes: [float32, int32]
    inputs: &bounds
      min: {range: [-2, 0]}
      max: {range: [1, 3]}
  - use: mixed-forms
    name: tensor-bounds
    inputs: *bounds
