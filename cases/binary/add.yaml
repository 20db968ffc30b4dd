op: add
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    inputs:
      x: [[1, -2, 3], [4, 5, -6]]
      y: [10, 20, -3]
    expected: [[11, 18, 0], [14, 25, -9]]

  - name: precise-number
    description: A number beside a float64 tensor keeps the digits that float32 lacks.
    dtypes: [float64]
    checks: [forward]
    inputs:
      x: [0, 1, -0.125]
      y: {values: 0.1, scalar: true}
    expected: [0.1, 1.1, -0.024999999999999994]

  - name: any-length-beside-a-fixed-one
    description: Whether x is broadcast is known only when the program runs.
    checks: [forward]
    sizes: {n: [3, 1]}
    inputs:
      x: {uniform: [1, 2], shape: [n]}
      y: [10, 20, -3]

probes: [all]
