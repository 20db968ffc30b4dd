op: log10
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [0.25, 1, 2, 9]
    expected: [-0.6020599913279624, 0, 0.3010299956639812, 0.9542425094393249]

probes:
  - use: all
    inputs: {x: {range: [0.05, 8], points: [0, 1]}}
