op: exp2
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [0.25, 0.8408964152537145, 1.4142135623730951, 8]

probes: [all]
