op: prelu
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [[-4, -4, 2], [8, -2, -1]]
      slope: [0.5, 0.25, 2]
    expected: [[-2, -1, 2], [8, -0.5, -2]]

probes:
  - use: all
    without: [long-constant, nan-at-lengths]
    sizes: {rows: 2}
    inputs:
      x: {shape: [rows, 4, n]}
      slope: {shape: [4], range: [-0.5, 1.5], ordinary: true}
