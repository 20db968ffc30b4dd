op: gelu_by_erf
description: The exact gelu, spelt out.
graph: |
  return x * (erf(x / 1.4142135623730951) + 1) * 0.5
cases:
  - name: line
    checks: [forward, grad]
    inputs:
      x: {linspace: [-4, 4], shape: [3, 37]}
probes: [near-misses]
