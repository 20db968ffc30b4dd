op: outer
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs: {x: [1, -2], y: [3, 4, -5]}
    expected: [[3, 4, -5], [-6, -8, 10]]

probes:
  - use: [ordinary, layouts, empty]
    inputs: &vectors {x: {shape: [rows]}, y: {shape: [n]}}
  - use: [mixed-magnitudes, nan, infinities, extremes, large, small]
    dtypes: [float16, float32, float64]
    checks: [forward]
    inputs: *vectors
  - {use: ties, dtypes: [float32, float64], checks: [grad], inputs: *vectors}
  - {use: [nan, large], dtypes: [bfloat16], checks: [forward], inputs: *vectors}
  - {use: large-integers, inputs: {x: {shape: [rows]}, y: {shape: [n], ordinary: true}}}
  - {use: ordinary, name: long, dtypes: [float32, float64], checks: [forward], sizes: {rows: 2, n: 66001}, inputs: *vectors}
  - {use: ordinary, dtypes: [float32], checks: [forward], vary: {rows: [1, 129], n: [1, 16]}, inputs: *vectors}
  - {use: ordinary, name: long, dtypes: [float16, bfloat16], checks: [grad], sizes: {rows: 2, n: 66001}, inputs: *vectors}
