op: mx_dequantize
cases:
  - name: table
    tier: smoke
    dtypes: [float8_e4m3fn, float4_e2m1]
    attrs: {block_size: 2}
    inputs:
      x: [[6, -0.5, 1.5, 3]]
      scale: {values: [[0.25, 1024]], dtype: float8_e8m0}
    expected: [[1.5, -0.125, 1536, 3072]]

  - name: ends-of-the-scale
    dtypes: [float8_e4m3fn, float8_e5m2, float4_e2m1]
    attrs: {block_size: 2}
    inputs:
      x: [[1.5, -2, 0, 1, 1, -6]]
      scale: {values: [[0x1p127, .nan, 0x1p-126]], dtype: float8_e8m0}
    expected: [[0x1.8p127, -.inf, .nan, .nan, 0x1p-126, -0x1.8p-124]]

# The check's dtype is that of x.
probes:
  - use: [ordinary, every-value]
    inputs: &blocks
      x: {shape: [rows, 96]}
      scale: &scale {shape: [rows, 3], dtype: float8_e8m0, range: [0.001, 40]}
  - {use: every-value, name: bfloat16, attrs: {to: bfloat16}, inputs: *blocks}
  - use: ordinary
    name: batched
    attrs: {block_size: 16}
    inputs: {x: {shape: [2, 5, 48]}, scale: {<<: *scale, shape: [2, 5, 3]}}
  - {use: every-value, name: pairs, attrs: {block_size: 2}, inputs: {x: {shape: [rows, 78]}, scale: {<<: *scale, shape: [rows, 39]}}}
  - {use: ordinary, name: empty, sizes: {rows: 0}, inputs: *blocks}
  - {use: ordinary, name: long, inputs: {x: {shape: [1, 65632]}, scale: {<<: *scale, shape: [1, 2051]}}}
