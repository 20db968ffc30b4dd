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
    dtypes: [float16, bfloat16, float32, float64, int8, int32, int64, uint8]
    sizes: {length: 71}
    inputs: &vector
      sequence: {shape: [length], holds: sorted}
      values: {shape: [rows, n]}
  - use: keys
    tier: full
    dtypes: [int16, uint16, uint32, uint64]
    sizes: {length: 71}
    inputs: *vector
  - use: keys
    name: right
    dtypes: [float32, float64, int64]
    attrs: {side: right}
    sizes: {length: 71}
    inputs: *vector
  - use: keys
    name: right
    tier: full
    dtypes: [float16, bfloat16, int8, int32, uint8, int16, uint16, uint32, uint64]
    attrs: {side: right}
    sizes: {length: 71}
    inputs: *vector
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
    vary: {length: [0, 1, 16, 257]}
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
    dtypes: [float64]
    sizes: {length: 71}
    inputs: *batched
  - use: mixed-forms
    name: others
    tier: full
    sizes: {length: 71}
    inputs: *batched
