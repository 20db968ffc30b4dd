op: sin
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-0.9092974268256817, -0.24740395925452294, 0.479425538604203, 0.1411200080598672]

probes:
  - use: all
    inputs: {x: {points: [1.5707963267948966, 3.141592653589793, -4.71238898038469]}}
