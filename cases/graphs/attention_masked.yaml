op: attention_masked
description: A constant mask that is nearly causal, with a scale on the queries.
graph: |
  s = where(mask, (q * 0.5) @ transpose(k, axes=[0, 1, 3, 2]), -10000)
  return softmax(s, axis=-1) @ v
cases:
  - name: prefix
    inputs:
      q: {normal: [0, 1], shape: [1, 2, 4, 4]}
      k: {normal: [0, 1], shape: [1, 2, 4, 4]}
      v: {normal: [0, 1], shape: [1, 2, 4, 4]}
      mask: {tile: [true, true, false, false, true, true, false, false, true, true, true, false, true, true, true, true], shape: [4, 4], constant: true}
  - name: one-key
    description: The mask broadcasts one score to all four values.
    inputs:
      q: {normal: [0, 1], shape: [1, 1, 2, 3]}
      k: {normal: [0, 1], shape: [1, 1, 1, 3]}
      v: {normal: [0, 1], shape: [1, 1, 4, 3]}
      mask: [[true, true, false, true]]
probes: [near-misses]
