op: transformer_block
description: An encoder block with its norms and its attention spelt out, as an exporter leaves it.
graph: |
  x = x * 5.656854249492381 + offset
  d = x - mean(x, axis=-1, keepdims=True)
  h = d / sqrt(mean(pow(d, 2), axis=-1, keepdims=True) + 1e-5) * scale1 + shift1
  q = transpose(reshape(h @ wq + bq, shape=[2, -1, 2, 16]), axes=[0, 2, 1, 3])
  k = transpose(reshape(h @ wk + bk, shape=[2, -1, 2, 16]), axes=[0, 2, 3, 1])
  v = transpose(reshape(h @ wv + bv, shape=[2, -1, 2, 16]), axes=[0, 2, 1, 3])
  p = softmax(q @ k * 0.25 + (1 - mask) * -10000, axis=-1)
  x = x + (reshape(transpose(p @ v, axes=[0, 2, 1, 3]), shape=[2, -1, 32]) @ wo + bo)
  d = x - mean(x, axis=-1, keepdims=True)
  h = d / sqrt(mean(pow(d, 2), axis=-1, keepdims=True) + 1e-5) * scale2 + shift2
  return x + (gelu(h @ w1 + b1) @ w2 + b2)
cases:
  - name: padded
    inputs: &inputs
      x: {normal: [0, 0.18], shape: [2, 9, 32]}
      offset: {normal: [0, 0.3], shape: [32], constant: true}
      mask: {tile: [1, 1, 1, 1, 1, 1, 0], shape: [2, 1, 1, 9]}
      scale1: {uniform: [0.5, 1.5], shape: [32], constant: true}
      shift1: {normal: [0, 0.1], shape: [32], constant: true}
      wq: {normal: [0, 0.18], shape: [32, 32], constant: true}
      wk: {normal: [0, 0.18], shape: [32, 32], constant: true}
      wv: {normal: [0, 0.18], shape: [32, 32], constant: true}
      wo: {normal: [0, 0.18], shape: [32, 32], constant: true}
      bq: {normal: [0, 0.1], shape: [32], constant: true}
      bk: {normal: [0, 0.1], shape: [32], constant: true}
      bv: {normal: [0, 0.1], shape: [32], constant: true}
      bo: {normal: [0, 0.1], shape: [32], constant: true}
      scale2: {uniform: [0.5, 1.5], shape: [32], constant: true}
      shift2: {normal: [0, 0.1], shape: [32], constant: true}
      w1: {normal: [0, 0.18], shape: [32, 64], constant: true}
      b1: {normal: [0, 0.1], shape: [64], constant: true}
      w2: {normal: [0, 0.125], shape: [64, 32], constant: true}
      b2: {normal: [0, 0.1], shape: [32], constant: true}
  - name: any-sequence
    sizes: {t: [9, 2, 17]}
    inputs:
      <<: *inputs
      x: {normal: [0, 0.18], shape: [2, t, 32]}
      mask: {tile: [1, 1, 1, 1, 1, 1, 0], shape: [2, 1, 1, t]}
  - name: training
    tier: full
    checks: [forward, grad]
    inputs: *inputs
