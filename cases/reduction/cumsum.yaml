op: cumsum
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, -2, 7], [4, 5, -6]]
    expected: [[1, -1, 6], [4, 9, 3]]

probes:
  - all
  - use: ordinary
    dtypes: [float32, int32]
    vary: {exclusive: [false, true], reverse: [false, true]}
