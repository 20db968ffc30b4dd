op: dft
cases:
  - name: table
    inputs: {x: [[[1], [2], [-3], [5]]]}
    expected: [[[5, 0], [4, 3], [-9, 0], [4, -3]]]
  - {name: no-such-axis, dtypes: [float32, float64], attrs: {axis: 3}, inputs: {x: [[[1, 2], [3, 4]]]}, raises: true}
  - {name: long-view, dtypes: [float64], inputs: {x: {uniform: [-4, 4], shape: [9, 4096, 2], layout: transposed}}}

probes:
  - {use: [ordinary, hard-values, empty], sizes: {rows: 3, n: 64}, inputs: &pairs {x: {shape: [rows, n, 2]}}}
  - {use: layouts, sizes: {rows: 9, n: 4096}, inputs: *pairs}
  # Mixed radices, and a prime that needs Rader's or Bluestein's algorithm
  - {use: ordinary, dtypes: [float32], vary: {length: [1, 60, 4099]}, inputs: {x: {shape: [2, length, 2]}}}
  - {use: ordinary, name: inverse, attrs: {inverse: true, axis: -3}, inputs: {x: {shape: [2, 16, 3, 2]}}}
  - {use: ordinary, name: real, attrs: {onesided: true, n: 31}, inputs: {x: {shape: [3, 12, 1]}}}
  - {use: ordinary, name: to-real, dtypes: [float32], attrs: {onesided: true, inverse: true}, vary: {n: [null, 15]}, inputs: {x: {shape: [3, 9, 2]}}}
  - {use: [large-mean, spikes], tier: full, sizes: {rows: 3, n: 64}, inputs: *pairs}
