op: cast_to_whole
description: A cast to integers is a step function, so no gradient passes through it.
graph: |
  return x - cast(cast(x, to="int32"), to="float32")
cases:
  - name: fractional-part
    checks: [grad]
    inputs:
      x: [-2.75, -0.5, 0.25, 1.5, 3.125]
