op: digamma
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-1.5, 0.5, 3, 9]
    expected: [0.7031566406452432, -1.9635100260214235, 0.9227843350984671, 2.14064147795561]

  - name: square-overflows
    description: Far out the derivative is 1 / x, which fits the dtype although the square of x does not.
    dtypes: [float32]
    checks: [grad]
    inputs:
      x: [1e10, 1e25, 2e28]

probes:
  - use: all
    without: [nan, infinities, extremes, positions]
    inputs: {x: {domain: [-1024, .inf], points: [-1, 0, 1.4616321449683623]}}
  - use: [nan, infinities, extremes, positions, large]
    name: anywhere
    checks: [forward]
  # Some libraries take a step for every unit below zero, so each of these can cost a whole time-out.
  - use: large
    name: anywhere
    tier: full
    dtypes: [float64]
    checks: [grad, gradgrad]
