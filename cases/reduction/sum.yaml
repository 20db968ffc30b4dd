op: sum
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {axis: 1}
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
    expected: [6, 3]

  - name: tenths
    dtypes: [float16]
    inputs:
      x: {tile: [0.1], shape: [4096]}
    expected: 409.5
    tolerance: {ulp: 2}

  - name: half-a-million-equal
    description: One running sum in float32 stops counting the last bit of each term after 2**24.
    dtypes: [float32]
    checks: [forward]
    attrs: {axis: 0}
    inputs:
      x: {tile: [101], shape: [500000, 2]}

probes:
  - use: all
    attrs: {axis: -1}
