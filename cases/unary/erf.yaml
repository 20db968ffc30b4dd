op: erf
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-0.9953222650189527, -0.27632639016823696, 0.5204998778130465, 0.9999779095030014]

probes: [all]
