op: cast_like
cases:
  - name: table
    inputs: {x: [2049, 2051, -0.5], like: {values: [7], dtype: float16}}
    expected: {values: [2048, 2052, -0.5], dtype: float16}
  - name: to-integers
    inputs: {x: [-2.75, -0.5, 1.5, 300], like: {values: [7], dtype: int32}}
    expected: {values: [-2, 0, 1, 300], dtype: int32}

  - name: narrower
    description: Two ties, a subnormal result and an overflow.
    dtypes: [float32, float64]
    inputs:
      x: {tile: [2049, 2051, 0.1, -3e-7, 70000, .nan, -1], shape: [2, 33001], layout: transposed}
      like: {values: [[1, 2]], dtype: float16}
  - name: wider
    dtypes: [float16, bfloat16]
    checks: [forward, grad]
    inputs: {x: {normal: [0, 1], shape: [7, 79]}, like: {values: .nan, dtype: float32}}
  - name: backward
    dtypes: [float16, bfloat16, float32, float64]
    checks: grad
    inputs: {x: [1.5, 0, -3], like: {values: [1], dtype: float16}}
  - {name: from-integers, dtypes: int64, inputs: {x: [16777217, 16777219, -3], like: {values: [], dtype: float32}}}
  - {name: between-integers, dtypes: int8, inputs: {x: [-128, 127, -1], like: {values: [1], dtype: int64}}}
  - {name: to-truths, tier: full, inputs: {x: [0, -0.0, 0.25, -3], like: {values: [true], dtype: bool}}}
  - {name: empty, dtypes: [float16, bfloat16, float32, float64], inputs: {x: [], like: {values: [1], dtype: int32}}}
  - name: same
    dtypes: [float16, bfloat16, float32, float64]
    inputs: {x: [.nan, 1e-9, 1e-4, 0.1, -0.7, 1000.5, 60000, 3], like: [1]}
  - name: long-view
    dtypes: [float16, bfloat16, int8, uint8, int32, int64]
    inputs:
      x: {uniform: [0, 127], shape: [2, 33001], layout: transposed}
      like: {values: [1], dtype: float32}
