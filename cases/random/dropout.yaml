op: dropout
cases:
  - name: table
    attrs: {p: 0.75, training: false, with_mask: true}
    inputs: {x: &few [-2, 0, 0.5]}
    expected: {outputs: [*few, [true, true, true]]}

  - {name: none-dropped, checks: [forward, grad], attrs: {p: 0}, inputs: {x: *few}}
  - {name: inference, attrs: {training: false}, inputs: {x: *few}}

  - name: ordinary
    dtypes: [float16, bfloat16, float32, float64]
    checks: [forward, grad]
    attrs: {p: 0.3}
    inputs: &many {x: {uniform: [-4, 4], shape: [129, 127]}}

  - name: ordinary-with-mask
    checks: [forward, grad]
    attrs: {p: 0.75, with_mask: true}
    inputs: {x: {tile: [1.5, 0, -3], shape: [129, 127]}}

  - {name: halved, checks: [gradgrad, jvp], inputs: *many}
  - {name: short, inputs: {x: {uniform: [1, 2], shape: [37]}}}

  - {name: rare, tier: full, attrs: {p: 0.01}, inputs: *many}
  - {name: long, tier: full, attrs: {p: 0.1}, inputs: {x: {uniform: [1, 2], shape: [262147]}}}
