op: uniform_like
cases:
  - name: ordinary
    dtypes: [bfloat16, float32]
    inputs: {x: {uniform: [-2, 2], shape: [129, 127]}}

  - name: shifted
    attrs: {low: -2, high: 6}
    inputs: {x: {tile: [.nan, .inf, 0], shape: [129, 127], layout: transposed}}
