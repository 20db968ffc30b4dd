op: scale_before_conv
description: A scale for each channel of the input folds into the weights after it; one for each column must not.
graph: |
  return conv2d(x * scale, w)
cases:
  - name: channels
    inputs: &inputs
      x: {uniform: [-2, 2], shape: [2, 3, 4, 5]}
      scale: {uniform: [0.5, 2], shape: [3, 1, 1], constant: true}
      w: {normal: [0, 0.5], shape: [4, 3, 1, 1], constant: true}
  - name: columns
    inputs:
      <<: *inputs
      scale: {uniform: [0.5, 2], shape: [5], constant: true}
  - name: one-channel
    description: It is the scale that gives the input its three channels.
    inputs:
      <<: *inputs
      x: {uniform: [-2, 2], shape: [2, 1, 4, 5]}
probes: [near-misses]
