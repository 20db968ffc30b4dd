op: cos
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-0.4161468365471424, 0.9689124217106447, 0.8775825618903728, -0.9899924966004454]

probes:
  - use: all
    inputs: {x: {points: [1.5707963267948966, 3.141592653589793, -4.71238898038469]}}
