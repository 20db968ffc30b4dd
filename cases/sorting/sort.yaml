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
  - name: invalid-axis
    dtypes: [float32, float64]
    attrs: {axis: 2}
    inputs:
      x: [[3, -1, 2, -1], [0, 5, 5, -7]]
    raises: true

probes:
  - use: keys
    dtypes: [float16, bfloat16, float32, float64, int8, int32, int64, uint8]
  - use: keys
    tier: full
    dtypes: [int16, uint16, uint32, uint64]
  - use: ordinary
    dtypes: [float32, float64]
    checks: [forward, grad, gradgrad]
  - use: ordinary
    dtypes: [float16]
    checks: [forward, grad]
  - use: ordinary
    tier: full
    dtypes: [bfloat16]
    checks: [forward, grad, gradgrad]
  - use: ordinary
    tier: full
    dtypes: [float16]
    checks: [gradgrad]
  - use: [presorted, ties, signed-zeros]
    dtypes: [float32, float64, int32]
    checks: [forward]
  - use: [nan, many-nans]
  - use: [keys, many-nans]
    name: descending
    dtypes: [float32, float64, int8, uint8]
    attrs: {descending: true}
  - use: spikes
    dtypes: [float32, float64]
  - use: empty-rows
  - use: keys
    dtypes: [float32]
    vary: {n: [1, 17]}
  - use: keys
    name: long
    dtypes: [float32, float64]
    sizes: {rows: 2, n: 70001}
  - use: keys
    name: long-vector
    dtypes: [int32]
    inputs:
      x: {shape: [70001]}
  - use: ordinary
    dtypes: [float32]
    checks: [forward]
    vary: {axis: [0, -2]}
    inputs:
      x: {shape: [6, 18, 5]}
  - use: [empty, layouts]
    dtypes: [float32]
    checks: [forward]
  - use: [empty, mixed-forms]
    name: wide
    dtypes: [float64]
  - use: [axes, ranks, lengths, mixed-forms]
    name: others
    tier: full
  - use: many-rows
