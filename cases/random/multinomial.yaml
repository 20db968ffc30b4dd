op: multinomial
cases:
  - name: ordinary
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {samples: 255}
    inputs: {logits: {normal: [0, 1.5], shape: [65, 13]}}

  - name: masked
    attrs: {samples: 4099}
    inputs: {logits: [[-.inf, 0, 1, -.inf, 2], [90, 91, -.inf, 89, -.inf], [-200, -201, -200, -203, -199]]}

  - name: one-of-many  # as a language model picks its next token
    inputs: {logits: {normal: [0, 2], shape: [32, 32]}}
