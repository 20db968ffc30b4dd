op: acosh
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [1, 1.5, 2, 9]
    expected: [0, 0.9624236501192069, 1.3169578969248168, 2.8872709503576206]

probes:
  - use: all
    inputs: {x: {range: [1.05, 8], points: [1]}}
