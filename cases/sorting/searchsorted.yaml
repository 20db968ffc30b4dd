op: searchsorted
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      sequence: [1, 3, 3, 7]
      values: [0, 1, 3, 5, 8]
    expected: [0, 0, 1, 3, 4]
  - name: right
    attrs: {side: right}
    inputs:
      sequence: [1, 3, 3, 7]
      values: [0, 1, 3, 5, 8]
    expected: [0, 1, 3, 3, 4]
  - name: scalar
    inputs:
      sequence: [1, 3, 3, 7]
      values: 5
    expected: 3

probes:
  - use: keys
    sizes: {length: 71}
    vary: {side: [left, right]}
    inputs: &vector
      sequence: {shape: [length], holds: sorted}
      values: {shape: [rows, n]}
  - use: [ordinary, presorted, nan]
    dtypes: [float32, float64]
    sizes: {length: 71}
    vary: {side: [left, right]}
    inputs: *vector
  - use: keys
    name: batched
    dtypes: [float32]
    sizes: {length: 71}
    vary: {side: [left, right]}
    inputs: &batched
      sequence: {shape: [rows, length], holds: sorted}
      values: {shape: [rows, n]}
  - use: keys
    dtypes: [float32]
    attrs: {side: right}
    vary: {length: [0, 1, 2, 16, 17, 257]}
    inputs: *vector
  - use: keys
    name: long
    dtypes: [float32, float64]
    sizes: {length: 70001}
    inputs: *vector
  - use: keys
    name: many
    tier: full
    dtypes: [float32]
    sizes: {length: 71, rows: 2, n: 66001}
    inputs: *vector
  - use: [empty, layouts]
    checks: [forward]
    sizes: {length: 71}
    inputs: *batched
  - use: mixed-forms
    dtypes: [float64, int64]
    sizes: {length: 71}
    inputs: *batched
  - use: mixed-forms
    name: others
    tier: full
    sizes: {length: 71}
    inputs: *batched
