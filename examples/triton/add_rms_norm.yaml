op: add_rms_norm
reference: |
  return rms_norm(x + r, w, eps=eps)
cases:
  - name: typical
    attrs: {eps: 1e-5}
    inputs:
      x: {normal: [0, 1], shape: [4, 64]}
      r: {normal: [0, 1], shape: [4, 64]}
      w: {uniform: [0.5, 2], shape: [64]}
probes: [all]
