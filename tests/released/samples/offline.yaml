op: multiply
cases:
  - {name: slopes, dtypes: [float32, bfloat16], inputs: {x: [1.5, -2], y: [3, 0.25]}, checks: [forward, grad]}
  - {name: differences, dtypes: float64, inputs: {x: [1.5], y: [3]}, checks: [gradgrad, gradcheck]}
  - {name: mismatch, inputs: {x: [1, 2], y: [1, 2, 3]}, raises: true}
---
op: add
cases:
  - {name: overflow, dtypes: int8, inputs: {x: [127, 1], y: [1, 1]}}
---
op: argmax
cases:
  - {name: nan, inputs: {x: [1, .nan, 3]}}
---
op: qr
cases:
  - {name: signs, inputs: {x: [[3, 1], [4, 2]]}}
  - {name: wrong, inputs: {x: [[3, 1], [4, 7]]}}
---
op: tanh
cases:
  - {name: wrong, inputs: {x: [0.5, .inf, -0.0]}}
  - {name: lacking, inputs: {x: [0.5]}}
  - {name: lost, inputs: {x: [0.5]}}
---
op: twice
cases:
  - {name: custom, attrs: {cap: .inf}, inputs: {x: 1.5}, expected: 3, tolerance: {atol: 0.25}}
