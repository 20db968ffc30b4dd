op: roi_align
cases:
  - name: table
    description: The image is 4 y + x, so a bin's mean is its centre's.
    attrs: {output_size: [1, 2], samples: 2}
    inputs:
      x: {linspace: [0, 11], shape: [1, 1, 3, 4]}
      boxes: [[0.5, 1, 3.5, 2.5]]
      images: [0]
    expected: [[[[5.75, 7.25]]]]
  - name: edges
    description: Boxes of whole bins, smaller than a pixel, in the margin where edge pixels repeat, and partly beyond it.
    attrs: {output_size: 2, aligned: false}
    inputs:
      x: {uniform: [1, 4], shape: [2, 2, 5, 6]}
      boxes: [[0, 0, 4, 4], [2, 2, 2.25, 2.125], [-0.875, 4.25, 0.5, 4.875], [3.25, -2.5, 8.5, 1]]
      images: [1, 0, 0, 1]
  - name: long-view
    dtypes: [float32, float64]
    attrs: {output_size: [1, 8], aligned: false}
    inputs:
      x: {uniform: [-4, 4], shape: [2, 3, 3, 4131], layout: transposed}
      boxes: [[60.25, 0.25, 67.75, 2], [4120.25, 0.25, 4129.75, 2]]
      images: [0, 1]
  - name: deep-view
    description: float16 cannot name the pixels of a long row, so this one has many channels.
    dtypes: float16
    attrs: {output_size: [2, 9], samples: 2, aligned: false}
    inputs:
      x: {uniform: [-4, 4], shape: [1, 1031, 4, 18], layout: transposed}
      boxes: [[0, 0, 17, 3]]
      images: [0]

probes:
  - use: [ordinary, hard-values, empty]
    checks: [forward, grad]
    attrs: &legacy {output_size: [2, 3], samples: 2, scale: 0.25, aligned: false}
    inputs: &boxes
      x: {shape: [2, 3, 5, 6]}
      boxes: {shape: [rows, 4], range: [0, 20], holds: sorted}
      images: {shape: [rows], below: 2}
  - {use: ordinary, name: max, checks: [forward], attrs: {<<: *legacy, mode: max}, inputs: *boxes}
  - use: ordinary
    name: mask-head
    dtypes: [float32, float64]
    checks: [forward]
    attrs: {output_size: 7, scale: 0.0625}
    inputs: {<<: *boxes, x: {shape: [2, 17, 25, 34]}, boxes: {shape: [rows, 4], range: [-30, 500], holds: sorted}}
