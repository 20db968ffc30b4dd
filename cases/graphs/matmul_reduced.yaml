op: matmul_reduced
description: A product with a short inner axis becomes a loop, fused with the reduction after it.
graph: |
  p = basis @ transpose(points)
  return sum(p * p, axis=0)
cases:
  - name: few
    inputs: &inputs
      points: {uniform: [-2, 2], shape: [6, 4]}
      basis: {uniform: [-1, 1], shape: [4, 4], constant: true}
  - name: many
    inputs:
      <<: *inputs
      points: {uniform: [-2, 2], shape: [70001, 4]}
probes: [near-misses]
