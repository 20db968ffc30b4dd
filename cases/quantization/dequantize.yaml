op: dequantize
cases:
  - name: table
    tier: smoke
    dtypes: [int8]
    inputs:
      x: [-128, -1, 0, 3, 127]
      scale: {values: 0.25, dtype: float32}
      zero_point: {values: 3, dtype: int8}
    expected: [-32.75, -1, -0.75, 0, 31]

  - name: per-row
    dtypes: [uint8]
    attrs: {axis: 0}
    inputs:
      x: [[0, 128, 255], [0, 11, 255]]
      scale: {values: [0.25, 3], dtype: float32}
      zero_point: {values: [128, 10], dtype: uint8}
    expected: [[-32, 0, 31.75], [-30, 3, 735]]

  - name: axis-out-of-range
    dtypes: [int8]
    attrs: {axis: 2}
    inputs:
      x: [[1, 2], [3, 4]]
      scale: {values: [0.25, 0.5], dtype: float32}
    raises: true

  - name: too-many-scales
    dtypes: [int8]
    inputs:
      x: [[1, 2], [3, 4]]
      scale: {values: [0.25, 0.5, 1], dtype: float32}
    raises: true

  - name: constant-parameters
    description: The zero point gives exactly 0, although its product with the scale would be rounded.
    dtypes: [uint8]
    inputs:
      x: [120, 121, 119, 0]
      scale: {values: 0.1, dtype: float32, constant: true}
      zero_point: {values: 120, dtype: uint8, constant: true}

# The check's dtype is that of x.

x-usual: &usual
  inputs:
    x: &x {shape: [rows, n], range: [-100, 100]}
    scale: &scale {shape: [], dtype: float32, range: [0.02, 0.04]}

probes:
  - {<<: *usual, use: [ordinary, every-value, integer-limits, large-integers], name: symmetric}
  - {use: [every-value, mixed-forms], tier: standard, dtypes: [int8],
     inputs: &signed {x: *x, scale: *scale, zero_point: &zero {shape: [], dtype: int8, range: [5, 20]}}}
  - {use: ordinary, dtypes: [int8], sizes: {rows: 1}, vary: {n: [0, 1, 16, 65615]}, inputs: *signed}
  - {use: every-value, dtypes: [uint8],
     inputs: {x: *x, scale: *scale, zero_point: {shape: [], dtype: uint8, range: [129, 150]}}}
  - {use: integer-limits, dtypes: [int16],
     inputs: {x: *x, scale: *scale, zero_point: {shape: [], dtype: int16, range: [300, 999]}}}
  - {use: integer-limits, dtypes: [uint16],
     inputs: {x: *x, scale: *scale, zero_point: {shape: [], dtype: uint16, range: [33000, 35000]}}}
  - {use: every-value, name: float16, dtypes: [int8],
     inputs: {x: *x, scale: &half {shape: [], dtype: float16, range: [0.02, 0.04]}, zero_point: *zero}}
  - {use: every-value, name: bfloat16, dtypes: [int8],
     inputs: {x: *x, scale: {shape: [], dtype: bfloat16, range: [0.02, 0.04]}, zero_point: *zero}}
  - {use: every-value, name: float16, dtypes: [uint8, float8_e4m3fn, float8_e5m2], inputs: {x: *x, scale: *half}}
  - {use: ordinary, name: per-axis, dtypes: [int8], vary: {axis: [0, 1, -2, 3]},
     inputs: {x: {shape: [5, 5, 5, 5], range: [-128, 127]},
       scale: &scales {shape: [5], dtype: float32, range: [0.02, 0.08]},
       zero_point: {shape: [5], dtype: int8, range: [-20, 20]}}}
  - {use: ordinary, name: per-axis, dtypes: [uint8], attrs: {axis: -2},
     inputs: {x: {shape: [3, 5, n], range: [0, 255]},
       scale: *scales, zero_point: {shape: [5], dtype: uint8, range: [100, 150]}}}
  - {use: ordinary, name: per-axis-symmetric, dtypes: [int8, int32, float8_e4m3fn], attrs: {axis: -2},
     inputs: {x: {shape: [3, 5, n], range: [-128, 127]}, scale: *scales}}
  - {use: ordinary, name: blocks, dtypes: [int8], attrs: {block_size: 32}, vary: {n: [96, 79]},
     inputs: {x: *x, scale: {shape: [rows, 3], dtype: float32, range: [0.02, 0.08]},
       zero_point: {shape: [rows, 3], dtype: int8, range: [-20, 20]}}}
  # With rows of an odd length, a byte holds elements of two of them.
  - {use: every-value, name: blocks, dtypes: [int4], attrs: {block_size: 32}, inputs: &blocks {x: *x, scale: {<<: *scale, shape: [rows, 3]}, zero_point: {shape: [rows, 3], dtype: int4, range: [-8, 7]}}}
  - {use: every-value, name: blocks, dtypes: [uint4], attrs: {block_size: 32}, inputs: {<<: *blocks, zero_point: {shape: [rows, 3], dtype: uint4, range: [0, 15]}}}
  - {use: every-value, name: blocks, dtypes: [int2], attrs: {block_size: 32}, inputs: {<<: *blocks, zero_point: {shape: [rows, 3], dtype: int2}}}
  - {use: every-value, name: per-axis, dtypes: &low [int4, uint4, int2, uint2, float4_e2m1, float8_e4m3fnuz, float8_e5m2fnuz], attrs: {axis: -3}, inputs: {x: {shape: [5, 5, n]}, scale: *scales}}
  - {use: every-value, name: whole-blocks, dtypes: *low, attrs: {block_size: 32}, sizes: {n: 96}, inputs: {x: *x, scale: {<<: *scale, shape: [rows, 3]}}}
  - {use: ordinary, dtypes: [int4, uint4], sizes: {rows: 1}, vary: {n: [0, 65615]}, inputs: {x: *x, scale: *scale}}
  - {use: ordinary, name: projection-weights, tier: full, dtypes: [int8], attrs: {axis: 0},
     inputs: {x: {shape: [768, 768], range: [-127, 127]}, scale: {shape: [768], dtype: float32, range: [0.001, 0.002]}}}
