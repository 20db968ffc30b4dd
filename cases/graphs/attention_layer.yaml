op: attention_layer
description: BERT's self-attention, from one layer norm to the next residual sum, with a padding mask.
graph: |
  h = layer_norm(x, scale, shift)
  q = transpose(reshape(h @ wq + bq, shape=[2, -1, 2, 4]), axes=[0, 2, 1, 3])
  k = transpose(reshape(h @ wk + bk, shape=[2, -1, 2, 4]), axes=[0, 2, 3, 1])
  v = transpose(reshape(h @ wv + bv, shape=[2, -1, 2, 4]), axes=[0, 2, 1, 3])
  hidden = (1 - cast(expand_dims(expand_dims(mask, axis=1), axis=2), to="float32")) * -10000
  p = softmax(q @ k / 2 + hidden, axis=3)
  return reshape(transpose(p @ v, axes=[0, 2, 1, 3]), shape=[2, -1, 8]) @ wo + bo + h
cases:
  - name: padded
    inputs:
      x: {normal: [0, 1], shape: [2, 5, 8]}
      mask: {values: [[1, 1, 1, 1, 0], [1, 1, 1, 0, 0]], dtype: int32}
      scale: {uniform: [0.5, 1.5], shape: [8], constant: true}
      shift: {normal: [0, 0.1], shape: [8], constant: true}
      wq: {normal: [0, 0.35], shape: [8, 8], constant: true}
      wk: {normal: [0, 0.35], shape: [8, 8], constant: true}
      wv: {normal: [0, 0.35], shape: [8, 8], constant: true}
      wo: {normal: [0, 0.35], shape: [8, 8], constant: true}
      bq: {normal: [0, 0.1], shape: [8], constant: true}
      bk: {normal: [0, 0.1], shape: [8], constant: true}
      bv: {normal: [0, 0.1], shape: [8], constant: true}
      bo: {normal: [0, 0.1], shape: [8], constant: true}
