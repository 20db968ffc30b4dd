op: prod
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {axis: 1}
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
    expected: [-14, -120]

probes:
  # Rows are short, because a product's error and its size both grow with their length.
  - use: all
    without: [long, long-constant, long-columns, nan-at-lengths, lengths]
    attrs: {axis: -1}
    sizes: {n: 9}
    inputs: {x: {range: [-2, 2]}}
  - use: [lengths, long]
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {axis: -1}
    inputs: {x: {range: [0.98, 1.02]}}
  - {use: long-views, attrs: {axis: -1}, inputs: {x: {range: [-2, 2]}}}
