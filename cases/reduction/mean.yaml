op: mean
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    attrs: {axis: 1}
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
    expected: [2, 1]

  - name: exact
    description: Every product and partial sum fits 8 bits, so that no declared arithmetic hides a small fault.
    dtypes: [bfloat16, float32]
    checks: [forward]
    attrs: {axis: 1}
    inputs:
      x: {tile: [1, 2, 1, -1, 2], shape: [3, 64]}

  - name: of-nothing
    dtypes: [float32]
    inputs:
      x: {tile: [0], shape: [0, 3]}
    expected: .nan

  - name: half-a-million-equal
    description: One running sum in float32 stops counting the last bit of each term after 2**24.
    dtypes: [float16, float32]
    checks: [forward]
    attrs: {axis: 0}
    inputs:
      x: {tile: [101], shape: [500000, 2]}

probes:
  - use: all
    attrs: {axis: -1}
