op: digamma
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-1.5, 0.5, 3, 9]
    expected: [0.7031566406452432, -1.9635100260214235, 0.9227843350984671, 2.14064147795561]

probes:
  - use: all
    inputs: {x: {points: [-1, 0, 1.4616321449683623]}}
