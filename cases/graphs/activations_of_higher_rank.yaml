op: activations_of_higher_rank
description: A constant of one element adds its axes to the result, even in a pattern that becomes one kernel.
graph: |
  hard_swish = x * clip(x + three, 0, 6) / 6
  hard_sigmoid = minimum(relu(x + 3), 6) * sixth
  gelu = x * (erf(x / 1.4142135623730951) + 1) * half
  softplus = log(exp(x) + one)
  leaky_relu = maximum(x, x * slope)
  normalized = x / sqrt(maximum(sum(pow(x, two), axis=1, keepdims=True), 0.0005))
  return hard_swish, hard_sigmoid, gelu, softplus, leaky_relu, normalized
cases:
  - name: hard-swish
    inputs:
      <<: &inputs
        x: {linspace: [-1, 4], shape: [2, 3]}
        three: {values: 3, constant: true}
        sixth: {values: 0.16666666666666666, constant: true}
        half: {values: 0.5, constant: true}
        one: {values: 1, constant: true}
        slope: {values: 0.75, constant: true}
        two: {values: 2, constant: true}
      three: {values: [[[3]]], constant: true}
  - {name: hard-sigmoid, inputs: {<<: *inputs, sixth: {values: [[[0.16666666666666666]]], constant: true}}}
  - {name: gelu, inputs: {<<: *inputs, half: {values: [[[0.5]]], constant: true}}}
  - {name: softplus, inputs: {<<: *inputs, one: {values: [[[1]]], constant: true}}}
  - {name: leaky-relu, inputs: {<<: *inputs, slope: {values: [[[0.75]]], constant: true}}}
  - {name: normalize, inputs: {<<: *inputs, two: {values: [[[2]]], constant: true}}}
