op: cast_round_trip
description: A cast to integers or booleans and back cannot be dropped, and a widening one can.
graph: |
  whole = cast(cast(x, to="int32"), to="float32")
  return whole, cast(cast(whole, to="bool"), to="float32"), cast(cast(h, to="float32"), to="float16") * h
cases:
  - name: fractions
    inputs:
      x: {uniform: [-4, 4], shape: [3, 7]}
      h: {uniform: [-2, 2], shape: [3, 7], dtype: float16}
