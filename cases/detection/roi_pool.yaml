op: roi_pool
cases:
  - name: table
    description: The first box has the columns 1 to 3, and the second hangs over the image.
    attrs: {output_size: [1, 2], scale: 0.5}
    inputs:
      x: [[[[9, 1, 2, 7], [8, 4, 3, -5], [6, -1, -2, -3]]]]
      boxes: [[0, 1.5, 0.5, 6.25, 2.25], [0, 4, 4, 10, 8]]
    expected: [[[[4, 7]]], [[[-2, 0]]]]
  - name: halves
    attrs: {output_size: 1, scale: 0.0625}
    inputs:
      x: [[[[9, 1, 2, 7]]]]
      boxes: [[8, 0, 40, 0]]
      images: [0]
    expected: [[[[7]]]]
  - name: long-view
    dtypes: [float32, float64]
    attrs: {output_size: [1, 8]}
    inputs:
      x: {uniform: [-4, 4], shape: [2, 3, 3, 4131], layout: transposed}
      boxes: [[60.25, 0.25, 67.75, 2], [4120.25, 0.25, 4129.75, 2]]
      images: [0, 1]
  - name: deep-view
    description: float16 cannot name the pixels of a long row, so this one has many channels.
    dtypes: float16
    attrs: {output_size: [2, 9]}
    inputs:
      x: {uniform: [-4, 4], shape: [1, 1031, 4, 18], layout: transposed}
      boxes: [[0, 0, 17, 3]]
      images: [0]

probes:
  - use: [ordinary, hard-values, empty]
    attrs: {output_size: [2, 4], scale: 0.25}
    inputs: &boxes
      x: {shape: [2, 3, 9, 11]}
      boxes: {shape: [rows, 4], range: [-4, 44], holds: sorted}
      images: {shape: [rows], below: 2}
  - use: [ordinary, one-sign]
    name: box-head
    dtypes: [float32]
    attrs: {output_size: 7, scale: 0.0625}
    inputs: {<<: *boxes, x: {shape: [2, 17, 25, 34]}, boxes: {shape: [rows, 4], range: [0, 500], holds: sorted}}
