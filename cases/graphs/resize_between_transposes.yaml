op: resize_between_transposes
description: Transposes around resizing cancel if the kernel can work on channels last.
graph: |
  return transpose(resize_linear(transpose(x, axes=[0, 3, 1, 2]), size=[6, 8]), axes=[0, 2, 3, 1])
cases:
  - name: image
    inputs:
      x: {uniform: [-2, 2], shape: [1, 3, 4, 5]}
