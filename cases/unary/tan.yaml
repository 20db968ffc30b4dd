op: tan
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [2.185039863261519, -0.25534192122103627, 0.5463024898437905, -0.1425465430742778]

probes:
  - use: all
    inputs: {x: {points: [1.5707963267948966, 3.141592653589793, -4.71238898038469]}}
