op: std
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {axis: 1}
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
    expected: [3.7416573867739413, 4.96655480858378]

  - name: corrected-at-any-length
    description: The divisor is computed from a size that is symbolic.
    checks: [forward]
    attrs: {axis: 0, correction: 1}
    sizes: {n: [3, 5]}
    inputs:
      x: {uniform: [-2, 2], shape: [n, 2]}

probes:
  - use: all
    attrs: {axis: -1}
  - use: ordinary
    name: corrected
    attrs: {axis: -1, correction: 1}
    sizes: {n: 5}
