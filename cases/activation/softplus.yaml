op: softplus
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, 0, 0.5, 3]
    expected: [0.1269280110429725, 0.6931471805599453, 0.9740769841801067, 3.048587351573742]
    checks: [forward, grad]
    cotangent: 1
    expected_grad:
      x: [0.11920292202211756, 0.5, 0.6224593312018546, 0.9525741268224333]

  - name: gradient-10
    tier: smoke
    dtypes: [float32]
    inputs:
      x: [0.58401114, 0.68800163, 0.9760397, 0.14702141, 0.46563736,
          0.9607501, 0.14567593, 0.12261796, 0.37054458, 0.46421242]
    checks: [grad]
    cotangent: [0.5559598, 0.96994054, 0.24770357, 0.34646875, 0.2984393,
                0.03287048, 0.55681044, 0.966908, 0.06015943, 0.6099489]
    tolerance: {rtol: 1e-3, atol: 1e-8}

  - name: gradient-5x3x6
    tier: smoke
    dtypes: [float16]
    inputs:
      x: {normal: [0, 1], shape: [5, 3, 6], seed: 0}
    checks: [grad]
    cotangent: {normal: [0, 1], shape: [5, 3, 6], seed: 1}
    tolerance: {rtol: 1e-2, atol: 1e-8}

  - name: far-out
    dtypes: [float32]
    inputs:
      x: [-20, 100]
    expected: [2.061153620314381e-09, 100]

  - name: of-nan
    dtypes: [float32]
    inputs:
      x: [.nan, 0]
    expected: [.nan, 0.6931471805599453]

  - name: sharp
    description: The threshold is for beta * x, and is not yet passed where they are equal.
    attrs: {beta: 2, threshold: 1}
    inputs: {x: [-1, 0.5, 0.75]}
    expected: [0.06346400552148625, 0.6566308437591114, 0.75]

probes:
  - all
  - {use: [ordinary, large], name: sharp, dtypes: [float32, float64], checks: [forward, grad], attrs: {beta: 3, threshold: 6}}
  - {use: [ordinary, large], name: blunt, dtypes: [float32], checks: [forward, grad], attrs: {beta: 0.125}}
