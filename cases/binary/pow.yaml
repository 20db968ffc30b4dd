op: pow
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [2, -3, 5, 0]
      y: [10, 3, 0, 2]
    expected: [1024, -27, 1, 0]

  - name: fractional
    dtypes: [float32, float64]
    inputs:
      x: [2, 9, 0.25]
      y: [0.5, -1.5, 2.5]
    expected: [1.4142135623730951, 0.037037037037037035, 0.03125]

probes:
  - use: all
    dtypes: [float16, bfloat16, float32, float64, complex64, complex128]
    inputs: {x: {range: [0.1, 4], points: [1]}}
  - use: [ordinary, large-integers, integer-limits, zeros, mixed-forms]
    dtypes: [int8, int16, int32, int64]
    inputs: {x: {range: [-5, 5]}, y: {range: [0, 3], domain: [0, 64]}}
