# Every key, tensor form and spelling of the case format.
format: 1
description: A vendor's cases.
x-pair: &pair {x: [1, -2, 0.5], y: [4, 0.25, -3]}
.shared: &shared {tier: smoke, dtypes: [FP32, half]}
_unused: 0
op: multiply
cases:
  - <<: *shared
    name: größe_1.0+x
    description: Anchors, a merge key and a table.
    inputs: *pair
    expected: [4, -0.5, -1.5]
    cotangent: 1
    expected_grad: {x: [4, 0.25, -3], y: [1, -2, 0.5]}
    checks: [forward, grad, gradgrad]
    kernels: {"vendor/graph": ["multiply*"]}
  - name: differences
    dtypes: double
    inputs: *pair
    checks: [gradcheck, gradgradcheck]
    step: 0x1p-10
  - name: forms
    inputs:
      y: {tile: [1, -1, 0], shape: [2, 3], layout: transposed}
      x: {values: [1, 2, 3, 4, 5, 6], shape: [2, 3], layout: strided}
    tolerance: {rtol: 1e-6, atol: 0}
  - name: draws
    dtypes: [torch.float16, f32, bf16, int32]
    inputs:
      x: {uniform: [-5, 5], shape: [3, 4], seed: 7, layout: offset}
      y: {normal: [0, 3], shape: [3, 4], layout: contiguous}
  - name: stored
    tier: full
    dtypes: [float16, float64]
    inputs:
      x: {file: data/a.npy}
      y: {linspace: [-1, 1], shape: 3}
    tolerance: {rtol: 1e-6, float16: {ulp: 2}}
  - {name: spellings, inputs: {x: [.nan, NaN, .inf, -Infinity, -0.0, "1.5", 1_000, 010], y: 2}}
  - {name: complex, dtypes: complex64, inputs: {x: [0.5+0.25j, 1-2i], y: [2, 1j]}}
  - {name: empty, inputs: {x: {values: [], shape: [0, 3]}, y: 1}}
  - {name: mismatch, inputs: {x: [1, 2], y: [1, 2, 3]}, raises: yes}
---
---
op: add
cases:
  - {name: wraps, dtypes: int8, inputs: {x: [127, 1], y: [1, 1]}}
---
op: concat
cases:
  - {name: list, attrs: {axis: 0}, inputs: {xs: [[1, 2], {values: [3]}]}, expected: [1, 2, 3]}
---
op: where
cases:
  - {name: mask, inputs: {condition: [true, false], x: [1, 2], y: [3, 4]}}
---
op: neg
probes:
  - ordinary
  - use: values
    name: near-one
    without: [dense]
    dtypes: [float32]
    checks: [forward]
    tier: smoke
    inputs:
      x: {shape: [rows, n], range: [0.5, 2], domain: [-8, 8], points: [1], ordinary: false}
    sizes: {rows: 2, n: 9}
---
op: sum
probes:
  - use: ordinary
    dtypes: [int32]
    attrs: {axis: [1]}
    vary: {keepdims: [true, false], n: [3, 4]}
---
op: scaled_square
cases:
  - name: custom
    attrs: {scale: 0.5, cap: .inf}
    inputs: {x: [1, 2, 3]}
    expected: [0.5, 2, 4.5]
    cotangent: [1, 1, 1]
    expected_grad: {x: [1, 2, 3]}
    checks: [forward, grad]
    tolerance: {rtol: 1e-6}
---
op: split_sign
cases:
  - name: two-outputs
    inputs: {x: {values: [-1, 2], dtype: float64}}
    expected: {outputs: [{values: [1, 2], dtype: float64}, {values: [true, false], dtype: bool}]}
    tolerance: {ulp: 1}
---
# The adapter goes wrong on each of these, in its own way.
op: abs
cases: {name: offset, inputs: {x: [-1, 2]}}
---
op: relu
cases: {name: nan, inputs: {x: [.nan, 1, -1]}}
---
op: floor
cases: {name: raises, inputs: {x: [1.5]}}
---
op: ceil
cases: {name: elsewhere, inputs: {x: [1.5]}}
---
op: sign
cases: {name: refused, inputs: {x: [1.5]}}
---
op: round
cases: {name: unbound, inputs: {x: [1.5]}}
