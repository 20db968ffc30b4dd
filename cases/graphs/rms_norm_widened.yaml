op: rms_norm_widened
description: RMS norm of 16-bit values in float32, as language models have it. Their squares overflow float16.
graph: |
  h = cast(x, to="float32")
  return scale * cast(h * rsqrt(mean(pow(h, 2), axis=-1, keepdims=True) + 1e-6), to="float16")
cases:
  - name: large
    dtypes: [float16]
    inputs:
      x: {normal: [0, 300], shape: [2, 3, 19]}
      scale: {uniform: [0.5, 2], shape: [19], constant: true}
probes: [near-misses]
