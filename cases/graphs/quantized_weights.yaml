op: quantized_weights
description: Weights are stored in 8 bits with a scale for each block, and widened inside the kernel.
graph: |
  return x @ dequantize(w, scales, axis=0, block_size=16) + b
cases:
  - name: blocks
    inputs: &inputs
      x: {uniform: [-2, 2], shape: [2, 3, 32]}
      w: {uniform: [-100, 100], shape: [32, 8], dtype: int8, constant: true}
      scales: {uniform: [0.002, 0.006], shape: [2, 8], constant: true}
      b: {normal: [0, 1], shape: [8], constant: true}
  - name: any-sequence
    sizes: {n: [2, 3], t: [3, 1]}
    inputs:
      <<: *inputs
      x: {uniform: [-2, 2], shape: [n, t, 32]}
probes: [near-misses]
