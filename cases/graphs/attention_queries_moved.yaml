op: attention_queries_moved
description: In 16 bits a conversion comes between the transpose of the queries and their product.
graph: |
  return softmax(transpose(q, axes=[0, 2, 1, 3]) @ k, axis=-1) @ v
cases:
  - name: cubes
    dtypes: [float16]
    inputs:
      q: {normal: [0, 1], shape: [1, 4, 4, 4]}
      k: {normal: [0, 1], shape: [1, 4, 4, 4]}
      v: {normal: [0, 1], shape: [1, 4, 4, 4]}
