op: dynamic_slice
cases:
  - name: table
    attrs: {sizes: [2, 1], axes: [-1, 0]}
    inputs: {x: [[1, 2, 3], [4, 5, 6]], starts: [1, 1]}
    expected: [[5, 6]]
    cotangent: [[7, 8]]
    expected_grad: {x: [[0, 0, 0], [0, 7, 8]]}
    checks: [forward, grad]
