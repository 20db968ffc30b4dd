op: dynamic_update_slice
cases:
  - name: table
    attrs: {axes: [-1, 0]}
    inputs: {x: [[1, 2, 3], [4, 5, 6]], update: [[7, 8]], starts: [1, 1]}
    expected: [[1, 2, 3], [4, 7, 8]]
    cotangent: [[1, 2, 3], [4, 5, 6]]
    expected_grad: {x: [[1, 2, 3], [4, 0, 0]], update: [[5, 6]]}
    checks: [forward, grad]
