op: erfc
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [1.9953222650189528, 1.276326390168237, 0.4795001221869535, 2.209049699858544e-05]

probes: [all]
