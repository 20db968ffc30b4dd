op: matmul_scaled
description: Scalar factors on either side of a product become its alpha.
graph: |
  return (x * 0.375) @ y / 1.75
cases:
  - name: batch
    inputs:
      x: {uniform: [-2, 2], shape: [2, 5, 5]}
      y: {uniform: [-2, 2], shape: [2, 5, 5]}
probes: [near-misses]
