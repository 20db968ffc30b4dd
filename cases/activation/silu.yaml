op: silu
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-0.23840584404423512, -0.10945587477855047, 0.3112296656009273, 2.8577223804672998]

probes: [all]
