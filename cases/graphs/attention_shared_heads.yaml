op: attention_shared_heads
description: Keys and values that are repeated for groups of queries need not be copied.
graph: |
  keys = reshape(broadcast_to(expand_dims(k, axis=2), shape=[1, 2, 2, 5, 8]), shape=[1, 4, 5, 8])
  values = reshape(broadcast_to(expand_dims(v, axis=2), shape=[1, 2, 2, 5, 8]), shape=[1, 4, 5, 8])
  return scaled_dot_product_attention(q, keys, values, causal=True)
cases:
  - name: groups
    inputs:
      q: {normal: [0, 1], shape: [1, 4, 5, 8]}
      k: {normal: [0, 1], shape: [1, 2, 5, 8]}
      v: {normal: [0, 1], shape: [1, 2, 5, 8]}
probes: [near-misses]
