op: pad
x-forward: &forward {use: ordinary, dtypes: float32, checks: forward}
x-both: &both {use: ordinary, dtypes: float32, checks: [forward, grad]}
x-model: &model {use: ordinary, tier: full, dtypes: [float16, bfloat16, float32], checks: [forward, grad]}
x-usual: &usual
  attrs: {widths: [[0, 0], [1, 2], [3, 4]], value: 1}
  inputs: {x: {shape: [rows, 3, n]}}

cases:
  - name: table
    tier: smoke
    attrs: {widths: [[0, 1], [2, 0]], value: 9}
    inputs:
      x: [[1, 2, 3], [4, 5, 6]]
    expected: [[9, 9, 1, 2, 3], [9, 9, 4, 5, 6], [9, 9, 9, 9, 9]]

  - name: table-reflect
    attrs: {widths: [[0, 0], [2, 1]], mode: reflect}
    inputs: {x: [[1, 2, 3]]}
    expected: [[3, 2, 1, 2, 3, 2]]

  - name: table-edge
    attrs: {widths: [[0, 0], [2, 1]], mode: edge}
    inputs: {x: [[1, 2, 3]]}
    expected: [[1, 1, 1, 2, 3, 3]]

  - name: table-wrap
    attrs: {widths: [[0, 0], [2, 1]], mode: wrap}
    inputs: {x: [[1, 2, 3]]}
    expected: [[2, 3, 1, 2, 3, 1]]

  - name: wraps-twice
    description: A width beyond the length of the axis goes round it again.
    checks: [forward]
    attrs: {widths: [[0, 0], [0, 4]], mode: wrap}
    inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    expected: [[1, 2, 3, 1, 2, 3, 1], [4, 5, 6, 4, 5, 6, 4]]

  - name: reflects-twice
    description: A width beyond the length of the axis is reflected again at the far end. It never reaches another row.
    checks: [forward]
    attrs: {widths: [[0, 0], [2, 0]], mode: reflect}
    inputs: {x: [[1, 2], [3, 4], [5, 6]]}
    expected: [[1, 2, 1, 2], [3, 4, 3, 4], [5, 6, 5, 6]]

probes:
  - {<<: *usual, use: every-bit, dtypes: [float16, bfloat16, float32, float64, complex64, uint8, int32, int64, bool]}
  - {<<: *usual, use: subnormals}
  - {<<: *usual, use: layouts, checks: forward}
  - {<<: *usual, use: ties, dtypes: [float32, float64], checks: grad}
  - {<<: *usual, use: ordinary, dtypes: float32, checks: gradgrad}
  - {<<: *usual, use: mixed-forms, dtypes: float64}
  - {<<: *usual, use: empty}
  - {<<: *usual, use: every-bit, name: long, dtypes: [float32, float64], sizes: {rows: 2, n: 11001}}
  - {<<: *both, name: image, attrs: {widths: [[0, 0], [0, 0], [1, 3], [4, 2]]}, vary: {mode: [reflect, edge, wrap]},
     inputs: {x: {shape: [2, 3, 4, 17]}}}
  - {use: every-bit, name: image, dtypes: float64, attrs: {widths: [[0, 0], [0, 0], [1, 3], [4, 2]]},
     vary: {mode: [reflect, edge, wrap]}, inputs: {x: {shape: [2, 3, 4, 17]}}}
  - {<<: *both, name: overlapping, attrs: {widths: [[0, 0], [0, 0], [4, 4]], mode: reflect},
     inputs: {x: {shape: [2, 3, 5]}}}
  - {<<: *forward, name: every-axis, attrs: {widths: [[1, 0], [0, 2], [1, 1], [2, 0]]},
     inputs: {x: {shape: [2, 3, 4, 5]}}}
  - {<<: *both, name: cropped, attrs: {widths: [[-1, 2], [3, -2]]}, inputs: {x: {shape: [4, 9]}}}
  - {<<: *forward, dtypes: float64, name: tenth, attrs: {widths: [[1, 1]], value: 0.1}, inputs: {x: {shape: [3]}}}
  - {<<: *forward, dtypes: int64, name: large-integer, attrs: {widths: [[1, 1]], value: 9007199254740993},
     inputs: {x: {shape: [3]}}}
  - {<<: *usual, use: every-bit, tier: full,
     dtypes: [complex128, int8, int16, uint16, uint32, uint64, float8_e4m3fn, float8_e5m2]}
  - {<<: *usual, use: layouts, tier: full, checks: grad}
  - {<<: *usual, use: ties, tier: full, dtypes: [float16, bfloat16], checks: grad}
  - {<<: *usual, use: ordinary, tier: full, dtypes: [complex64, complex128], checks: grad}
  - {<<: *usual, use: mixed-forms, tier: full, dtypes: [float16, bfloat16, complex64, int8, int64, bool]}
  - {<<: *usual, use: ordinary, tier: full, dtypes: [float16, bfloat16, float64, complex128], checks: gradgrad}
  - {<<: *usual, use: every-bit, name: long, tier: full, dtypes: [float16, bfloat16, int8, int64, bool],
     sizes: {rows: 2, n: 11001}}
  - {use: every-bit, name: image, tier: full, dtypes: [float16, int64],
     attrs: {widths: [[0, 0], [0, 0], [1, 3], [4, 2]]}, vary: {mode: [reflect, edge, wrap]},
     inputs: {x: {shape: [2, 3, 4, 17]}}}
  - {<<: *forward, tier: full, name: wide, attrs: {widths: [[0, 0], [0, 0], [7, 0]], mode: edge},
     inputs: {x: {shape: [2, 3, 1]}}}
  - {<<: *forward, name: volume, attrs: {widths: [[0, 0], [0, 0], [1, 0], [2, 1], [0, 3]]},
     vary: {mode: [reflect, edge, wrap]}, inputs: {x: {shape: [1, 2, 3, 4, 5]}}}
  - {<<: *forward, tier: full, name: from-nothing, attrs: {widths: [[1, 2], [0, 1]], value: 3},
     inputs: {x: {shape: [0, 4]}}}
  - {<<: *forward, tier: full, name: mask, attrs: {widths: [[0, 0], [0, 3]], value: -.inf},
     inputs: {x: {shape: [2, 5]}}}
  - {<<: *model, name: stem, attrs: {widths: [[0, 0], [0, 0], [3, 3], [3, 3]]},
     vary: {mode: [constant, reflect, edge, wrap]}, inputs: {x: {shape: [1, 3, 224, 224]}}}
  - {<<: *both, name: cropped, attrs: {widths: [[0, 0], [0, 0], [-1, 2], [3, -2]]}, vary: {mode: [reflect, edge, wrap]},
     inputs: {x: {shape: [2, 3, 5, 17]}}}
