op: geglu
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      gate: [-2, -0.25, 0.5, 3]
      up: [1, -2, 0.5, 4]
    expected: [-0.04550026389635842, 0.20064683715853815, 0.17286561531850328, 11.98380122362044]

probes:
  - {use: [ordinary, small, large, nan, infinities]}
  - {use: [lengths, layouts, empty], dtypes: [float32], checks: [forward]}
  - {use: [mixed-forms, empty], dtypes: [float64], checks: [forward]}
  - {use: ordinary, name: long, dtypes: [float64], checks: [forward], sizes: {n: 65615}}
  - {use: [ordinary, large], name: tanh, checks: [forward, grad], attrs: {approximate: tanh}}
