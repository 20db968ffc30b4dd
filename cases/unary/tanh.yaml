op: tanh
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, 0, 0.5, 3]
    expected: [-0.9640275800758169, 0, 0.46211715726000974, 0.9950547536867305]
    checks: [forward, grad]
    cotangent: 1
    expected_grad:
      x: [0.07065082485316447, 1, 0.7864477329659274, 0.00986603716544019]

  - name: near-saturation
    dtypes: [float32]
    inputs:
      x: {tile: [4.9944], shape: [8]}
    expected: {tile: [0.9999081817], shape: [8]}

probes: [all]
