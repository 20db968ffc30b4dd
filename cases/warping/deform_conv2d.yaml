op: deform_conv2d
cases:
  - name: table
    description: The first tap moves half a pixel down, and the second half a pixel out of the image.
    inputs:
      x: [[[[1, 2], [3, 6]]]]
      weight: [[[[2, 10]]]]
      offset: {values: [0.5, 0, 0, 0, 0, 0, 0.5, -0.25], shape: [1, 4, 2, 1]}
    expected: [[[[14], [58.5]]]]
  - name: far-outside
    description: Positions that no 32-bit integer holds may give anything, but must not crash or harm the others.
    inputs:
      x: [[[[1, 2], [3, 6]]]]
      weight: [[[[2]]]]
      offset: {values: [1e10, -1e10, 0, -1.5, 0, 0, -0.5, 0], shape: [1, 2, 2, 2]}

probes:
  - use: [ordinary, hard-values, empty]
    attrs: {padding: 1}
    sizes: {rows: 2}
    inputs:
      x: {shape: [rows, 3, 4, 11]}
      weight: {shape: [5, 3, 3, 3], range: [-1, 1], ordinary: true}
      offset: {shape: [rows, 18, 4, 11], range: [-2, 2], ordinary: true}
      bias: {shape: [5], ordinary: true}
      mask: {shape: [rows, 9, 4, 11], range: [0, 1]}
  - use: ordinary
    name: grouped
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {groups: 2, stride: [2, 3], dilation: [2, 1], padding: [[0, 1], [2, 0]]}
    inputs:
      x: {shape: [1, 6, 7, 19]}
      weight: {shape: [4, 3, 2, 3], range: [-1, 1]}
      offset: {shape: [1, 36, 3, 7], range: [-3, 3]}
  - use: [layouts, mixed-forms]
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {stride: 8}
    inputs:
      x: {shape: [1, 9, 2, 4131]}
      weight: {shape: [2, 9, 1, 1]}
      offset: {shape: [1, 2, 1, 517], range: [-0.9, 0.9]}
