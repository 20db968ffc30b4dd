op: top_k
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {k: 2}
    inputs:
      x: [[3, -1, 7, 2], [0, 5, -3, -7]]
    expected: {outputs: [[[7, 3], [5, 0]], [[2, 0], [1, 0]]]}
  - name: tied
    attrs: {k: 3, largest: false, stable: true}
    inputs:
      x: [[3, -1, 2, -1], [0, 5, 5, -7]]
    expected: {outputs: [[[-1, -1, 2], [-7, 0, 5]], [[1, 3, 2], [3, 0, 1]]]}
  - name: gradient
    attrs: {k: 2}
    inputs:
      x: [2, 1, 3]
    expected: {outputs: [[3, 2], [2, 0]]}
    cotangent: [10, 20]
    expected_grad: {x: [20, 0, 10]}
    checks: [forward, grad]
  - name: too-few-elements
    attrs: {k: 5}
    inputs:
      x: [[3, -1, 2, -1], [0, 5, 5, -7]]
    raises: true
  - name: invalid-axis
    dtypes: [float32, float64]
    attrs: {axis: 2, k: 1}
    inputs:
      x: [[3, -1, 2, -1], [0, 5, 5, -7]]
    raises: true

x-usual: &usual
  attrs: {k: 4}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: keys, dtypes: [float16, bfloat16, float32, float64, int8, int32, int64, uint8]}
  - {<<: *usual, use: keys, tier: full, dtypes: [int16, uint16, uint32, uint64]}
  - {<<: *usual, use: ordinary, dtypes: [float32, float64], checks: [forward, grad, gradgrad]}
  - {<<: [*both, *usual], dtypes: [float16]}
  - {<<: *usual, use: ordinary, tier: full, dtypes: [bfloat16], checks: [forward, grad, gradgrad]}
  - {<<: *usual, use: ordinary, tier: full, dtypes: [float16], checks: [gradgrad]}
  - {<<: *usual, use: [presorted, ties, signed-zeros], dtypes: [float32, float64, int32], checks: [forward]}
  - {<<: *usual, use: [nan, many-nans]}
  - {<<: *usual, use: [small, spikes, every-position], dtypes: [float32, float64], checks: [forward]}
  - {<<: *usual, use: ties, name: stable, dtypes: [float32, float64], checks: [forward, grad],
     attrs: {k: 37, stable: true}}
  - {<<: *usual, use: [keys, many-nans], name: smallest, dtypes: [float32, float64, int8, uint8],
     attrs: {k: 4, largest: false}}
  - {use: [keys, presorted], dtypes: [float32], vary: {k: [0, 1, 79]}}
  - {<<: *usual, use: keys, tier: full, dtypes: [float32], vary: {n: [4, 16, 17, 257]}}
  - {<<: *usual, use: keys, name: long, dtypes: [float32, float64], attrs: {k: 300}, sizes: {rows: 2, n: 70001}}
  - {<<: *forward, attrs: {k: 4}, vary: {axis: [0, -2]}, inputs: {x: {shape: [6, 18, 5]}}}
  - {<<: *usual, use: [empty, layouts], dtypes: [float32], checks: [forward]}
  - {<<: *usual, use: [empty, mixed-forms], name: wide, dtypes: [float64]}
  - {<<: *usual, use: [axes, ranks, mixed-forms, many-rows], name: others, tier: full, attrs: {k: 1}}
  - {<<: [*both, *usual], name: vocabulary, tier: full, dtypes: [bfloat16, float32], attrs: {k: 50},
     sizes: {rows: 4, n: 50257}}
