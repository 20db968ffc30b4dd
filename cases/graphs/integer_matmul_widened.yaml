op: integer_matmul_widened
description: The scale of an integer product broadcasts it to a larger result.
graph: |
  return cast(matmul_int8(q, w), to="float32") * (input_scale * scales)
cases:
  - name: one-column
    inputs:
      q: {values: [[7, 12, 9], [1, 0, 5]], dtype: uint8}
      w: {values: [[3], [-8], [11]], dtype: int8, constant: true}
      input_scale: 0.5
      scales: {values: [0.25, 1.5, 2], constant: true}
