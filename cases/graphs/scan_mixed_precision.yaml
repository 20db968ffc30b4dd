op: scan_mixed_precision
description: A float32 sum is carried beside a 16-bit state, and must not be narrowed to it between trips.
graph: |
  for x in xs:
      total = total + cast(x, to="float32")
      state = maximum(state, x)
  return total, state
cases:
  - name: small-terms
    dtypes: [float16, bfloat16]
    inputs:
      xs: {uniform: [0.01, 0.1], shape: [6, 4]}
      total: {values: [1000.1, -300.3, 70.7, 5.5], dtype: float32}
      state: [0, 0.05, 1, -1]
