op: uniform
cases:
  - name: ordinary
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {shape: [129, 127]}

  - {name: shifted, dtypes: [float16, float32], attrs: {shape: [129, 127], low: -2, high: 6}}
  - {name: short, attrs: {shape: [37]}}  # which takes many calls, so that each element is judged by itself

  - {name: scalar, tier: full, attrs: {shape: []}}
  - {name: long, tier: full, attrs: {shape: [262147]}}
