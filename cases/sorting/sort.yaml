op: sort
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[3, -1, 2, -1], [0, 5, 5, -7]]
    expected: [[-1, -1, 2, 3], [-7, 0, 5, 5]]
  - name: gradient
    dtypes: [float32, float64]
    attrs: {descending: true}
    inputs:
      x: [2, 0, 3]
    expected: [3, 2, 0]
    cotangent: [10, 20, 30]
    expected_grad: {x: [20, 30, 10]}
    checks: [forward, grad]

probes:
  - use: keys
  - use: ordinary
    dtypes: [float16, bfloat16, float32, float64]
  - use: [presorted, ties, signed-zeros]
    dtypes: [float32, float64, int32]
    checks: [forward]
  - use: [nan, many-nans]
  - use: [keys, many-nans]
    name: descending
    dtypes: [float32, float64, int8, int64, uint8]
    attrs: {descending: true}
  - use: spikes
    dtypes: [float32, float64]
  - use: empty-rows
  - use: keys
    dtypes: [float32]
    vary: {n: [1, 2, 16, 17, 257]}
  - use: keys
    name: long
    dtypes: [float32, float64]
    sizes: {rows: 2, n: 70001}
  - use: keys
    name: long-vector
    dtypes: [int32, int64]
    inputs:
      x: {shape: [70001]}
  - use: [axes, empty, layouts]
    dtypes: [float32]
  - use: [empty, mixed-forms]
    name: wide
    dtypes: [float64]
  - use: mixed-forms
    dtypes: [int64]
  - use: invalid
  - use: invalid
    name: wide
    dtypes: [float64]
  - use: [ranks, mixed-forms]
    name: others
    tier: full
  - use: many-rows
