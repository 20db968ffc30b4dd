op: adaptive_avg_pool1d
cases:
  - name: table
    attrs: {output_size: 3}
    inputs: {x: [[[-18, 42, 36, -36, 30]]]}
    expected: [[[12, 14, -3]]]
