op: matmul_reduced
description: A product with a short inner axis becomes a loop, fused with the reduction after it.
graph: |
  return sum(square(basis @ transpose(points)), axis=0)
cases:
  - name: few
    inputs: &inputs
      points: {uniform: [-2, 2], shape: [6, 3]}
      basis: {uniform: [-1, 1], shape: [3, 3], constant: true}
  - name: many
    inputs:
      <<: *inputs
      points: {uniform: [-2, 2], shape: [36001, 3]}
  - name: more
    tier: full
    inputs:
      <<: *inputs
      points: {uniform: [-2, 2], shape: [70001, 3]}
probes: [near-misses]
