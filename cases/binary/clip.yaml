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

  - name: nan-min
    inputs: {x: {tile: [-5, 1, 9], shape: [19]}, min: .nan, max: 2}

  - name: nan-max
    inputs: {x: {tile: [-5, 1, 9], shape: [19]}, min: -1, max: .nan}

  - name: nan-tensor-bounds
    inputs:
      x: {tile: [-5, 1, 9], shape: [19]}
      min: {tile: [.nan, -1, -1, -1], shape: [19]}
      max: {tile: [2, .nan, 2, 2], shape: [19]}

  - name: crossed-bounds
    checks: [forward]
    inputs: {x: [1, 5, 9], min: 7, max: 3}
    expected: [3, 3, 3]

  - {name: only-min, inputs: {x: [-.inf, 1, .inf], min: [2, 0, 2]}, expected: [2, 1, .inf]}
  - {name: only-max, inputs: {x: [-.inf, 1, .inf], max: 2}, expected: [-.inf, 1, 2]}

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
  - {use: [ordinary, nan], name: from-below, dtypes: [float32, int32], checks: [forward, grad],
     inputs: {min: &bound {shape: [], range: [-2, 2], ordinary: true}, max: {omitted: true}}}
  - {use: [ordinary, nan], name: from-above, dtypes: [float32, int32], checks: [forward, grad],
     inputs: {min: {omitted: true}, max: *bound}}
