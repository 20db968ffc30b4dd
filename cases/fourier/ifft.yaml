op: ifft
cases:
  - name: table
    tier: smoke
    dtypes: [complex64]
    inputs: {x: [2+3j, 5+4j, -6-3j, 3-4j]}
    expected: [1, 2j, -3, 4+1j]

  - name: tone
    description: One term holds everything, and the others may have only its rounding errors.
    dtypes: [complex64, complex128]
    inputs: {x: {tile: [2+1j, -1+2j, -2-1j, 1-2j], shape: [2, 1000]}}

  - name: separate-rows
    description: A huge row and a NaN must not reach the tiny row between them.
    dtypes: [complex64, complex128]
    inputs:
      x:
        - [1e12+2e12j, -3e12, 4e12j, 1e12, 5e12-1e12j]
        - [1e-12-2e-12j, 3e-12, -4e-12j, 2e-12, 1e-12+1e-12j]
        - [1, .nan, 2j, 3, 4]
        - [1+2j, -3, 4j, 1, 5-1j]

probes:
  - use: [ordinary, layouts, mixed-forms, empty, axes, invalid]
  # Powers of two, mixed radices, and primes that need Rader's or Bluestein's algorithm.
  - use: ordinary
    dtypes: [complex64]
    checks: [forward]
    vary: {length: [1, 2, 3, 16, 17, 60, 127, 128]}
    inputs: &signals {x: {shape: [3, length]}}
  - {use: ordinary, checks: [forward], vary: {length: [4096, 4099]}, inputs: *signals}
  - {use: ordinary, name: long, checks: [forward], inputs: {x: {shape: [66001]}}}
  - use: ordinary
    dtypes: [complex64]
    checks: [forward, grad]
    vary: {n: [7, 12, 31], norm: [backward, ortho, forward]}
    inputs: {x: {shape: [3, 12]}}
  - use: ordinary
    name: all-options
    attrs: {n: 10, axis: -2, norm: ortho}
    inputs: {x: {shape: [2, 7, 3]}}
  - {use: ordinary, name: spectrogram, tier: full, attrs: {n: 512}, inputs: {x: {shape: [100, 400]}}}
  - {use: ordinary, tier: full, checks: [forward], vary: {length: [1000, 2310, 65536, 65537]}, inputs: *signals}
