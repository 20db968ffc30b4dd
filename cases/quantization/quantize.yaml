op: quantize
cases:
  - name: table
    tier: smoke
    inputs:
      x: [0, 0.3, -0.7, 10.1, 63, 100, -100]
      scale: 0.5
      zero_point: {values: 3, dtype: int8}
    expected: [3, 4, 2, 23, 127, 127, -128]

  - name: ties-to-even
    description: The quotient is rounded before the odd zero point is added.
    inputs:
      x: [-1.25, -0.75, -0.25, 0.25, 0.75, 1.25, 1.75]
      scale: 0.5
      zero_point: {values: 3, dtype: int8}
    expected: [1, 1, 3, 3, 5, 5, 7]

  - name: per-row
    attrs: {axis: 0}
    inputs:
      x: [[1, -2, 70], [1.2, -100, 9]]
      scale: [0.25, 3]
      zero_point: {values: [128, 10], dtype: uint8}
    expected: [[132, 120, 255], [10, 0, 13]]

  - name: axis-out-of-range
    attrs: {axis: 2}
    inputs:
      x: [[1, 2], [3, 4]]
      scale: [0.25, 0.5]
      zero_point: {values: [0, 0], dtype: int8}
    raises: true

  - name: too-many-scales
    inputs:
      x: [[1, 2], [3, 4]]
      scale: [0.25, 0.5, 1]
      zero_point: {values: [0, 0, 0], dtype: int8}
    raises: true

x-usual: &usual
  inputs: &signed
    x: &x {shape: [rows, n]}
    scale: &scale {shape: [], range: [0.02, 0.04], ordinary: true}
    zero_point: {shape: [], dtype: int8, range: [-20, 20]}

probes:
  - {<<: *usual, use: [ordinary, quantization-ties, saturation], name: int8}
  - {use: [small, large, mixed-magnitudes, nan, lengths, long, layouts, empty], dtypes: [float32], inputs: *signed}
  - {use: ordinary, name: tiny, dtypes: [float32, bfloat16],
     inputs: {x: {shape: [rows, n], range: [-4e-9, 4e-9]}, scale: {shape: [], range: [2e-11, 4e-11], ordinary: true},
       zero_point: {shape: [], dtype: int8, range: [-20, 20]}}}
  - {use: &exact [ordinary, quantization-ties, saturation], name: uint8, dtypes: [float32, float16],
     inputs: {x: *x, scale: *scale, zero_point: {shape: [], dtype: uint8, range: [100, 150]}}}
  - {use: *exact, name: int16, dtypes: [float32],
     inputs: {x: *x, scale: &fine {shape: [], range: [0.0001, 0.0002], ordinary: true},
       zero_point: {shape: [], dtype: int16, range: [-999, 999]}}}
  - {use: *exact, name: uint16, dtypes: [float32],
     inputs: {x: *x, scale: *fine, zero_point: {shape: [], dtype: uint16, range: [30000, 35000]}}}
  - {use: &float8 [ordinary, quantization-ties, saturation, nan], name: e4m3fn, dtypes: [float32, float16],
     inputs: {x: *x, scale: *scale, zero_point: {shape: [], dtype: float8_e4m3fn, range: [0, 0]}}}
  - {use: *float8, name: e5m2, dtypes: [float32],
     inputs: {x: *x, scale: *scale, zero_point: {shape: [], dtype: float8_e5m2, range: [0, 0]}}}
  - {use: *float8, name: e4m3fnuz, dtypes: [float32], inputs: {x: *x, scale: *scale, zero_point: {<<: &none {shape: [], range: [0, 0]}, dtype: float8_e4m3fnuz}}}
  - {use: *float8, name: e5m2fnuz, dtypes: [float32], inputs: {x: *x, scale: *scale, zero_point: {<<: *none, dtype: float8_e5m2fnuz}}}
  - {use: *exact, name: e2m1, dtypes: [float32], inputs: &coarse {x: *x, scale: {shape: [], range: [0.5, 0.7], ordinary: true}, zero_point: {<<: *none, dtype: float4_e2m1}}}
  - {use: *exact, name: int4, dtypes: [float32, float16], inputs: {<<: *coarse, zero_point: {shape: [], dtype: int4, range: [-3, -1]}}}
  - {use: *exact, name: uint4, dtypes: [float32], inputs: {<<: *coarse, zero_point: {shape: [], dtype: uint4, range: [7, 9]}}}
  - {use: *exact, name: int2, dtypes: [float32], inputs: {<<: *coarse, zero_point: {shape: [], dtype: int2, range: [-1, -1]}}}
  - {use: *exact, name: uint2, dtypes: [float32], inputs: {<<: *coarse, zero_point: {shape: [], dtype: uint2, range: [1, 2]}}}
  # With rows of an odd length, a byte holds elements of two of them.
  - {use: ordinary, name: int4-blocks, dtypes: [float32], attrs: {block_size: 32},
     inputs: {x: *x, scale: {shape: [rows, 3], range: [0.4, 0.9], ordinary: true},
       zero_point: {shape: [rows, 3], dtype: int4}}}
  - {use: ordinary, name: per-axis, vary: {axis: [0, 1, -2, 3]}, dtypes: [float32],
     inputs: &per_axis {x: {shape: [5, 5, 5, 5]}, scale: &scales {shape: [5], range: [0.02, 0.08], ordinary: true},
       zero_point: {shape: [5], dtype: int8, range: [-20, 20]}}}
  - {use: [quantization-ties, saturation], name: per-axis, dtypes: [float32], attrs: {axis: 1}, inputs: *per_axis}
  - {use: ordinary, name: per-axis-uint8, attrs: {axis: -2},
     inputs: {x: {shape: [3, 5, n]}, scale: *scales, zero_point: {shape: [5], dtype: uint8, range: [100, 150]}}}
  - {use: ordinary, name: blocks, dtypes: [float32], attrs: {block_size: 32}, vary: {n: [96, 79]},
     inputs: {x: *x, scale: {shape: [rows, 3], range: [0.02, 0.08], ordinary: true},
       zero_point: {shape: [rows, 3], dtype: int8, range: [-20, 20]}}}
  - {use: ordinary, name: convolution-weights, tier: full, dtypes: [float32], attrs: {axis: 0},
     inputs: {x: {shape: [128, 128, 3, 3]}, scale: {shape: [128], range: [0.03, 0.08], ordinary: true},
       zero_point: {shape: [128], dtype: int8, range: [0, 0]}}}
