op: angle
cases:
  - name: table
    tier: smoke
    dtypes: [complex64, complex128]
    inputs:
      x: [3+4j, -1+0.5j, -2-2j]
    expected: [0.9272952180016122, 2.677945044588987, -2.356194490192345]

probes: [all]
