op: leaky_relu_spelt
description: A maximum is leaky relu only for slopes up to 1, and a choice by sign is for any.
graph: |
  return maximum(x, x * 0.75), where(x > 0, x, x * slope)
cases:
  - name: line
    inputs:
      x: {linspace: [-4, 4], shape: [5, 7]}
      slope: {uniform: [-0.5, 1.5], shape: [7], constant: true}
probes: [near-misses]
