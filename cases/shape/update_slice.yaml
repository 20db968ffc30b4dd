op: update_slice
x-usual: &usual
  attrs: {starts: [2, -4], stops: [12, -1], steps: [2, 1], axes: [-1, 1]}
  inputs: {x: {shape: [3, 5, 13]}, update: {shape: [3, 3, 5]}}
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}

cases:
  - name: table
    attrs: {starts: [-1, 0], stops: [9, 3], steps: [1, 2]}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
      update: [[7, 8]]
    expected: [[1, 2, 3], [7, 5, 8]]
    cotangent: [[1, 2, 3], [4, 5, 6]]
    expected_grad: {x: [[1, 2, 3], [0, 5, 0]], update: [[4, 6]]}
    checks: [forward, grad]

  - name: update-too-long
    raises: true
    attrs: {starts: [0], stops: [2]}
    inputs: {x: [1, 2, 3, 4], update: [5, 6, 7]}

  - name: any-batch
    description: One position of a middle axis is replaced, for any length of the first.
    dtypes: [float32]
    checks: [forward]
    attrs: {starts: [3], stops: [4], axes: [1]}
    sizes: {n: [2, 3]}
    inputs:
      x: {uniform: [-2, 2], shape: [n, 6, 2]}
      update: {uniform: [3, 4], shape: [n, 1, 2]}

  - name: of-nothing
    description: An empty slice leaves x as it is.
    checks: [forward]
    attrs: {starts: [1], stops: [1]}
    inputs:
      x: [[1, 2], [3, 4]]
      update: {values: [], shape: [0, 2]}
    expected: [[1, 2], [3, 4]]

probes:
  - {<<: *usual, use: every-bit, dtypes: [float16, bfloat16, float32, float64, int32, bool]}
  - {<<: *usual, use: subnormals}
  - {<<: *usual, use: layouts, checks: forward}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: [grad, gradgrad]}
  - <<: *forward
    name: broadcast
    checks: [forward, grad]
    attrs: {starts: [1], stops: [9223372036854775807]}
    inputs: {x: {shape: [4, 79]}, update: {shape: [79]}}
  - <<: *forward
    name: backwards
    attrs: {starts: [-2], stops: [0], steps: [-2], axes: [1]}
    inputs: {x: {shape: [3, 8]}, update: {shape: [3, 3]}}
  - <<: *forward
    use: [ordinary, empty]
    name: long
    attrs: {starts: [1], stops: [32804], axes: [1]}
    inputs: {x: {shape: [rows, 32805]}, update: {shape: [rows, 32803]}}
    sizes: {rows: 2}
