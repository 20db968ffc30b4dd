op: cast
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    attrs: {to: int32}
    inputs:
      x: [-2.75, -0.5, 0.5, 1.5, 2.5, 16777216]
    expected: [-2, 0, 0, 1, 2, 16777216]

  - name: ties-to-even
    tier: smoke
    attrs: {to: float16}
    inputs:
      x: [2049, 2051, -2049, 2049.001, 65519, 65520, 0x1p-25, 0x1.8p-24]
    expected: [2048, 2052, -2048, 2050, 65504, .inf, 0, 0x1p-23]

  - name: float8
    attrs: {to: float8_e4m3fn}
    inputs:
      x: [17, 19, -17.01, 464, 0x1p-10, 0x1.8p-9, .nan]
    expected: [16, 20, -18, 448, 0, 0x1p-8, .nan]

  - name: float4
    attrs: {to: float4_e2m1}
    inputs:
      x: [0.25, 0.26, 0.75, 1.25, -1.75, 2.5, 3.5, 5, 5.1, -100]
    expected: [0, 0.5, 1, 1, -2, 2, 4, 4, 6, -6]

probes:
  - use: [ordinary, small, large, special-points, signed-zeros, nan, infinities, subnormals]
    name: other-width
    dtypes: [float32]
    attrs: {to: float64}
    checks: [forward]
  - use: [ordinary, small, large, signed-zeros, nan, infinities, subnormals]
    name: other-width
    dtypes: [float64]
    attrs: {to: float32}
    checks: [forward]
  - {use: ordinary, name: same, dtypes: [float32], checks: [forward], attrs: {to: float32}}
  - {use: ordinary, name: same, dtypes: [float64], checks: [forward], attrs: {to: float64}}
  - {use: [lengths, scalar, empty, layouts], dtypes: [float32], attrs: {to: float16}, checks: [forward]}
  - {use: [lengths, empty, mixed-forms], dtypes: [float64], attrs: {to: float32}, checks: [forward]}
  - {use: special-points, name: backward, dtypes: [float32], checks: [grad], vary: {to: [float16, bfloat16]}}
  - {use: [ordinary, special-points], name: backward, dtypes: [float16, float32], checks: [grad], attrs: {to: float64}}
  - {use: [ordinary, special-points], name: backward, dtypes: [float64], checks: [grad], attrs: {to: float32}}
  - {use: ordinary, name: backward, dtypes: [float32], checks: [gradgrad], attrs: {to: float64}}

  # The standard tier has every conversion from float32 and to it, and others that have a path of their own.
  - use: &rounding [conversion-ties, conversion-overflow]
    dtypes: [float32]
    vary: {to: [float16, bfloat16, float8_e4m3fn, float8_e5m2, int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
  - {use: conversion-ties, dtypes: [float32, float64, int64], vary: {to: [bool]}}
  - {use: [nan, infinities, subnormals], dtypes: [float32], checks: [forward], vary: {to: [bool]}}
  - use: conversion-ties
    dtypes: [float16, bfloat16, float64, int16, int32, int64, uint16, uint32, uint64]
    vary: {to: [float32]}
  - {use: conversion-overflow, dtypes: [float16, bfloat16, float64], vary: {to: [float32]}}
  - {use: every-value, vary: {to: [float32]}}
  - use: *rounding
    dtypes: [float32]
    vary: {to: &low [float8_e4m3fnuz, float8_e5m2fnuz, float8_e8m0, float4_e2m1, int4, uint4, int2, uint2]}
  - {use: ordinary, dtypes: [int4, uint4, int2, uint2, float4_e2m1], attrs: {to: float32}, vary: {n: [0, 65615]}}
  - {use: every-value, dtypes: [int8], vary: {to: [int4]}}
  - {use: *rounding, name: low, tier: full, dtypes: [float16, bfloat16, int32], vary: {to: *low}}
  - {use: ordinary, dtypes: [bool], vary: {to: [float32, int32]}}
  - {use: *rounding, dtypes: [float64], vary: {to: [float16, bfloat16, int64]}}
  - {use: *rounding, dtypes: [float16], vary: {to: [float8_e4m3fn, int32]}}
  - {use: *rounding, dtypes: [bfloat16], vary: {to: [float16, float8_e5m2]}}
  - {use: *rounding, dtypes: [int32], vary: {to: [float16, int8, uint8]}}
  - {use: *rounding, dtypes: [int64], vary: {to: [int32, uint64]}}
  - {use: conversion-ties, dtypes: [int32, uint32], vary: {to: [bfloat16, int64]}}
  - {use: conversion-ties, dtypes: [int64, uint64], vary: {to: [float64]}}
  - {use: ordinary, dtypes: [float32, complex128], checks: [forward], vary: {to: [complex64]}}
  - {use: ordinary, dtypes: [complex64], checks: [forward], vary: {to: [complex128, float32]}}

  - use: [conversion-ties, conversion-overflow, every-value]
    name: all
    tier: full
    vary: {to: [float16, bfloat16, float32, float8_e4m3fn, float8_e5m2, int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
  - {use: [conversion-ties, every-value], name: all, tier: full, vary: {to: [float64, bool]}}
  - {use: exhaustive, checks: [forward], vary: {to: [float16, bfloat16, float32, float8_e4m3fn, float8_e5m2]}}
