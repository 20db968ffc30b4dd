op: attention_with_bias
description: Attention with a bias on its scores, and the heads still behind the sequence.
graph: |
  s = transpose(q, axes=[0, 2, 1, 3]) @ transpose(k, axes=[0, 2, 3, 1]) * 0.5
  return softmax(s + bias, axis=-1) @ transpose(v, axes=[0, 2, 1, 3])
cases:
  - name: heads
    inputs:
      q: {normal: [0, 1], shape: [2, 4, 4, 4]}
      k: {normal: [0, 1], shape: [2, 4, 4, 4]}
      v: {normal: [0, 1], shape: [2, 4, 4, 4]}
      bias: {normal: [0, 1], shape: [2, 1, 4, 4]}
probes: [near-misses]
