op: adaptive_avg_pool3d
cases:
  - name: table
    attrs: {output_size: [2, 1, 2]}
    inputs: {x: [[[[[1, 2], [3, 4]], [[5, 6], [7, 8]], [[-9, 10], [11, -12]]]]]}
    expected: [[[[[4, 5]], [[3.5, 3]]]]]
