op: glu
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [3, -2, 0, 1]
    expected: [1.5, -1.4621171572600098]

probes:
  - use: [values, layouts, mixed-forms, empty]
    inputs: {x: {shape: [rows, 158]}}
  - use: ordinary
    dtypes: [float32]
    vary: {axis: [0, -2]}
    inputs: {x: {shape: [4, 6, 5]}}
