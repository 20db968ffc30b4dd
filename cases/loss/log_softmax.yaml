op: log_softmax
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-1, 0, 2]
    expected: [-3.1698460195562856, -2.1698460195562856, -0.16984601955628564]

  - name: with-nan
    dtypes: [float32, float64]
    inputs:
      x: [1, .nan, 2, 3]
    expected: [.nan, .nan, .nan, .nan]

probes: [all]
