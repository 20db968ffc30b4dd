op: mx_quantize
cases:
  - name: table
    tier: smoke
    description: 7.5 / 2^-6 is 480, which saturates.
    attrs: {to: float8_e4m3fn, block_size: 2}
    inputs: &table
      x: [[1, -0.3, 7.5, 0.53125]]
    expected:
      outputs: [[[256, -80, 448, 32]], [[0x1p-8, 0x1p-6]]]

  - name: ceil
    attrs: {to: float4_e2m1, block_size: 2, scale_rounding: ceil}
    inputs: *table
    expected:
      outputs: [[[4, -1, 4, 0.5]], [[0.25, 2]]]

probes:
  - use: block-peaks
    dtypes: [float32, bfloat16]
    vary: {to: [float8_e4m3fn, float8_e5m2, float4_e2m1], scale_rounding: [floor, ceil]}
    inputs: &blocks {x: {shape: [rows, 96]}}
  - {use: [ordinary, block-peaks], attrs: &e4m3 {to: float8_e4m3fn}, inputs: *blocks}
  - {use: [small, large, mixed-magnitudes, layouts], dtypes: [float32], attrs: *e4m3, inputs: *blocks}
  - {use: [ordinary, nan], name: pairs, attrs: {<<: *e4m3, block_size: 2}, inputs: {x: {shape: [rows, 78]}}}
  - {use: ordinary, attrs: *e4m3, sizes: {rows: 1}, vary: {n: [0, 65632]}}
  - {use: ordinary, name: batched, dtypes: [float32], attrs: {to: float4_e2m1, block_size: 16}, inputs: {x: {shape: [2, 3, 48]}}}
  - {use: ordinary, name: weights, tier: full, dtypes: [bfloat16], attrs: *e4m3, inputs: {x: {shape: [768, 768]}}}
