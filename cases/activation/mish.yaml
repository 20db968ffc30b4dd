op: mish
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs:
      x: [-2, -0.25, 0.5, 3]
    expected: [-0.2525014826957089, -0.12992696367914103, 0.37524521130489513, 2.9865350049679575]

probes: [all]
