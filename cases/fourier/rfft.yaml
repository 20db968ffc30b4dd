op: rfft
cases:
  - name: table
    tier: smoke
    dtypes: [float32]
    inputs: {x: [1, 2, -3, 5]}
    expected: [5, 4+3j, -9]

  - name: tone
    description: One term holds everything, and the others may have only its rounding errors.
    dtypes: [float32, float64]
    inputs: {x: {tile: [3, 1, -1, 1], shape: [2, 1000]}}

probes:
  - use: [ordinary, layouts, mixed-forms, empty, axes, invalid]
  - {use: [small, large, large-mean, mixed-magnitudes, spikes, degenerate-rows, nan, infinities], checks: [forward]}
  - {use: ties, checks: [grad]}
  # Powers of two, mixed radices, and primes that need Rader's or Bluestein's algorithm.
  - use: ordinary
    dtypes: [float32]
    checks: [forward]
    vary: {length: [1, 2, 3, 16, 17, 60, 127, 128]}
    inputs: &signals {x: {shape: [3, length]}}
  - {use: ordinary, checks: [forward], vary: {length: [4096, 4099]}, inputs: *signals}
  - {use: ordinary, name: long, checks: [forward], inputs: {x: {shape: [66001]}}}
  - use: ordinary
    dtypes: [float32]
    checks: [forward, grad]
    vary: {n: [7, 12, 31], norm: [backward, ortho, forward]}
    inputs: {x: {shape: [3, 12]}}
  - use: ordinary
    name: all-options
    attrs: {n: 10, axis: -2, norm: ortho}
    inputs: {x: {shape: [2, 7, 3]}}
  - {use: ordinary, name: spectrogram, tier: full, attrs: {n: 512}, inputs: {x: {shape: [100, 400]}}}
  - {use: ordinary, tier: full, checks: [forward], vary: {length: [1000, 2310, 65536, 65537]}, inputs: *signals}
