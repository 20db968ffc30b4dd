op: softmax
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-1, 0, 2]
    expected: [0.04201006613406605, 0.11419519938459448, 0.8437947344813395]

  - name: uniform-400x1000
    tier: smoke
    dtypes: [float32]
    inputs:
      x: {uniform: [-5, 5], shape: [400, 1000], seed: 0}
    tolerance: {rtol: 1e-5}

probes:
  - {use: all, without: [long-backward]}
  - {use: long-backward, inputs: {x: {range: [-28, 4]}}}  # so that some shares are normal numbers in float16
