op: swiglu
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      gate: [-2, -0.25, 0.5, 3]
      up: [1, -2, 0.5, 4]
    expected: [-0.23840584404423512, 0.21891174955710094, 0.15561483280046365, 11.4308895218692]

probes:
  - {use: [ordinary, small, large, nan, infinities]}
  - {use: [lengths, layouts, empty], dtypes: [float32], checks: [forward]}
  - {use: [mixed-forms, empty], dtypes: [float64], checks: [forward]}
  - {use: ordinary, name: long, dtypes: [float64], checks: [forward], sizes: {n: 65615}}
