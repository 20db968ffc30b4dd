op: bitcast
cases:
  - name: table
    attrs: {to: int32}
    inputs: {x: [1, -0.0, .inf, 0x1p-149]}
    expected: {values: [0x3F800000, -2147483648, 0x7F800000, 1], dtype: int32}

  - name: to-floats
    dtypes: int32
    attrs: {to: float32}
    inputs: {x: {uniform: [-2147483648, 2147483647], shape: [66001]}}
  - {name: to-floats, dtypes: int64, attrs: {to: float64}, inputs: {x: [1, -4611686018427387903, 4607182418800017409]}}
  - {name: to-floats, dtypes: uint16, attrs: {to: bfloat16}, inputs: {x: {linspace: [0, 65535], shape: [65536]}}}
  - {name: to-floats, dtypes: uint8, attrs: {to: float8_e4m3fn}, inputs: {x: {linspace: [0, 255], shape: [256]}}}
  - {name: truths, dtypes: bool, attrs: {to: uint8}, inputs: {x: [true, false, true]}}
  - {name: scalar, tier: full, attrs: {to: int32}, inputs: {x: -2.5}}
  - {name: empty, attrs: {to: int32}, inputs: {x: {values: [], shape: [0, 3]}}}
  - name: to-integers
    attrs: {to: int32}
    inputs: {x: &view {normal: [0, 100], shape: [2, 33001], layout: transposed}}
  - {name: to-integers, dtypes: float64, attrs: {to: int64}, inputs: {x: *view}}
  - {name: between-floats, dtypes: float16, attrs: {to: bfloat16}, inputs: {x: *view}}
  - {name: to-integers, dtypes: bfloat16, attrs: {to: int16}, inputs: {x: *view}}
  - name: to-unsigned
    dtypes: int8
    attrs: {to: uint8}
    inputs: {x: &whole {uniform: [-128, 127], shape: [2, 33001], layout: transposed}}
  - {name: to-unsigned, dtypes: int16, attrs: {to: uint16}, inputs: {x: *whole}}
  - {name: to-unsigned, dtypes: int64, attrs: {to: uint64}, inputs: {x: *whole}}
  - {name: same, attrs: {to: float32}, inputs: {x: &hard [.nan, -0.0, 1e-40, 1e-7, 0.1, -0.7, 60000, 3]}}
  - {name: same, dtypes: float16, attrs: {to: float16}, inputs: {x: *hard}}
  - {name: same, dtypes: bfloat16, attrs: {to: bfloat16}, inputs: {x: *hard}}
