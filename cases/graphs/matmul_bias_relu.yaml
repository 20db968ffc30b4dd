op: matmul_bias_relu
description: A product, a bias and an activation become one kernel.
graph: |
  return relu(x @ w + b)
cases:
  - name: matrix
    dtypes: [float32, bfloat16]
    inputs: &inputs
      x: {uniform: [-2, 2], shape: [5, 12]}
      w: {normal: [0, 0.3], shape: [12, 7], constant: true}
      b: {normal: [0, 0.5], shape: [7], constant: true}
  - name: any-sequence
    sizes: {n: [2, 3], t: [5, 1, 9]}
    inputs:
      <<: *inputs
      x: {uniform: [-2, 2], shape: [n, t, 12]}
  - name: higher-rank-bias
    description: The bias adds an axis to a product whose rows are not known in advance.
    sizes: {n: [2, 3]}
    inputs:
      <<: *inputs
      x: {uniform: [-2, 2], shape: [n, 12]}
      b: {normal: [0, 0.5], shape: [1, 1, 7], constant: true}
probes: [near-misses]
