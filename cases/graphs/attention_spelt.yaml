op: attention_spelt
description: Scaled products, softmax over the keys, and a product with the values.
graph: |
  return softmax(q @ transpose(k, axes=[0, 1, 3, 2]) / 2.8284271247461903, axis=-1) @ v
cases:
  - name: heads
    checks: [forward, grad]
    inputs: &inputs
      q: {normal: [0, 1], shape: [2, 3, 5, 8]}
      k: {normal: [0, 1], shape: [2, 3, 5, 8]}
      v: {normal: [0, 1], shape: [2, 3, 5, 8]}
  - name: any-cache
    sizes: {s: [5, 2, 11]}
    inputs:
      q: {normal: [0, 1], shape: [2, 3, 1, 8]}
      k: {normal: [0, 1], shape: [2, 3, s, 8]}
      v: {normal: [0, 1], shape: [2, 3, s, 8]}
  - name: half
    dtypes: [bfloat16]
    inputs: *inputs
probes: [near-misses]
