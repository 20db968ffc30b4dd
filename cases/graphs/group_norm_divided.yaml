op: group_norm_divided
description: An elementwise step joins the kernel of the normalisation before it.
graph: |
  return group_norm(x, scale, shift, groups=2) / y
cases:
  - name: image
    inputs:
      x: {uniform: [-4, 4], shape: [3, 4, 2, 4]}
      scale: {uniform: [0.5, 2], shape: [4], constant: true}
      shift: {uniform: [-1, 1], shape: [4], constant: true}
      y: {uniform: [0.5, 2], shape: [3, 4, 2, 4]}
