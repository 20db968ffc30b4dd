op: dynamic_quantize
cases:
  - name: table
    tier: smoke
    inputs:
      x: [-10, 0, 0.3, 53.75, -0.9]
    expected: {outputs: [[0, 40, 41, 255, 36], 0.25, 40]}

  - name: all-negative
    description: The range is widened to hold 0.
    inputs:
      x: [[-127.5, -3], [-64.1, -10]]
    expected: {outputs: [[[0, 249], [127, 235]], 0.5, 255]}

  - name: zeros
    inputs:
      x: [0, 0, 0]

probes:
  - use: [ordinary, small, large, mixed-magnitudes, one-sign, spikes, lengths, long, layouts]
    inputs: {x: {range: [-1, 3]}}
  - {use: ordinary, name: tiny, inputs: {x: {range: [-3e-9, 1e-9]}}}
