op: residual_layer_norm
description: A residual sum joins the layer norm after it, although the next layer needs the sum too.
graph: |
  s = x + skip
  return layer_norm(s, scale, shift, eps=0.001) + s
cases:
  - name: small
    dtypes: [float32, bfloat16]
    inputs:
      x: {normal: [0, 0.05], shape: [2, 3, 19]}
      skip: {normal: [0, 0.05], shape: [2, 3, 19]}
      scale: {uniform: [0.5, 2], shape: [19], constant: true}
      shift: {normal: [0, 0.5], shape: [19], constant: true}
probes: [near-misses]
