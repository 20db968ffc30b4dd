op: normal
cases:
  - name: ordinary
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {shape: [129, 127]}

  - {name: shifted, dtypes: [float16, float32], attrs: {shape: [129, 127], mean: 3, std: 0.25}}
  - {name: short, attrs: {shape: [37]}}  # draws often come in pairs, or by 16

  - {name: scalar, tier: full, attrs: {shape: []}}
  - {name: long, tier: full, attrs: {shape: [262147]}}
