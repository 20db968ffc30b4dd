op: cumprod
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
    expected: [[1, -2, -14], [4, 20, -120]]

probes:
  # Rows are short, because a product's error and its size both grow with their length.
  - use: all
    without: [long, long-constant, long-columns, nan-at-lengths, lengths, ties]
    attrs: {axis: -1}
    sizes: {n: 9}
    inputs: {x: {range: [-2, 2]}}
  - &ties
    use: ties
    dtypes: [float16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    attrs: {axis: -1}
    sizes: {n: 9}
    inputs: {x: {range: [-2, 2]}}
  # Equal factors round alike, so in longer rows of ones the roundings would explain a tenth.
  - {<<: *ties, dtypes: [bfloat16], sizes: {rows: 67, n: 3}, inputs: {x: {range: [-8, 8]}}}
  - use: [lengths, long]
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {axis: -1}
    inputs: {x: {range: [0.98, 1.02]}}
  - {use: long-views, attrs: {axis: -1}, inputs: {x: {range: [-2, 2]}}}
