op: sinh
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-3.6268604078470186, -0.2526123168081683, 0.5210953054937474, 10.017874927409903]

probes: [all]
