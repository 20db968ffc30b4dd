op: prelu
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [[-4, -4, 2], [8, -2, -1]]
      slope: [0.5, 0.25, 2]
    expected: [[-2, -1, 2], [8, -0.5, -2]]

x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - use: all
    without: [long-constant, nan-at-lengths]
    sizes: {rows: 2}
    inputs:
      x: {shape: [rows, 4, n]}
      slope: {shape: [4], range: [-0.5, 1.5], ordinary: true}
  - {<<: *both, name: one-slope, attrs: {broadcast: true}, inputs: {x: {shape: [2, 4, 19]}, slope: {shape: [1], range: [0.1, 0.9]}}}
  - {<<: *both, name: last-axis, attrs: {broadcast: true}, inputs: {x: {shape: [2, 19, 19]}, slope: {shape: [19]}}}
  - {<<: *both, name: stretched, attrs: {broadcast: true}, inputs: {x: {shape: [2, 4, 3, 19]}, slope: {shape: [2, 1, 3, 1]}}}
