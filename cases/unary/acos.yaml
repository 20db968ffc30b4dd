op: acos
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-0.75, 0, 0.25, 0.5]
    expected: [2.4188584057763776, 1.5707963267948966, 1.318116071652818, 1.0471975511965979]

probes:
  - use: all
    inputs: {x: {range: [-0.98, 0.98], points: [-1, 1]}}
