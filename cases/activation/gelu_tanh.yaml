op: gelu_tanh
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-0.04540230591222498, -0.100324649298315, 0.34571400982514394, 2.996362607918227]

probes: [all]
