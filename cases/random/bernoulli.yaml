op: bernoulli
cases:
  - name: ordinary
    dtypes: [float16, bfloat16, float32, float64]
    inputs: {p: {uniform: [0, 0.75], shape: [129, 127]}}

  - {name: rare, inputs: {p: {tile: [0.002], shape: [129, 127]}}}
  - {name: certain, dtypes: [bfloat16, float32], inputs: {p: {tile: [0, 1, 0.5], shape: [129, 127]}}}
  - {name: short, inputs: {p: {tile: [0.5], shape: [37]}}}

  - {name: transposed, tier: full, inputs: {p: {uniform: [0, 1], shape: [129, 127], layout: transposed}}}
