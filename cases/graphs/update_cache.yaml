op: update_cache
description: A row is written into a cache, which a product then reads whole.
graph: |
  cache[:, 3:4] = k
  return q @ transpose(cache, axes=[0, 2, 1]), cache
cases:
  - name: step
    dtypes: [float32, float16]
    inputs:
      cache: {normal: [0, 1], shape: [2, 6, 8]}
      k: {normal: [0, 1], shape: [2, 1, 8]}
      q: {normal: [0, 1], shape: [2, 1, 8]}
probes: [near-misses]
