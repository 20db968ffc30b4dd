op: attention_heads_moved
description: The keys' heads are moved to the front by a transpose that leaves their shape as it is.
graph: |
  return softmax(q @ transpose(k, axes=[0, 2, 1, 3]) * 0.5, axis=-1) @ v
cases:
  - name: cubes
    inputs:
      q: {normal: [0, 1], shape: [2, 4, 4, 4]}
      k: {normal: [0, 1], shape: [2, 4, 4, 4]}
      v: {normal: [0, 1], shape: [2, 4, 4, 4]}
