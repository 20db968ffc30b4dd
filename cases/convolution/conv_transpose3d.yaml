op: conv_transpose3d
cases:
  - name: table
    attrs: {stride: [2, 1, 1]}
    inputs:
      x: [[[[[-3, 7]], [[6, -6]]]]]
      weight: [[[[[2, -5]], [[-1, 4]]]]]
      bias: [7]
    expected: [[[[[1, 36, -28]], [[10, -12, 35]], [[19, -35, 37]], [[1, 37, -17]]]]]
