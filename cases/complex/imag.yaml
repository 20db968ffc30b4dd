op: imag
cases:
  - name: table
    tier: smoke
    dtypes: [complex64, complex128]
    inputs:
      x: [3+4j, -1+0.5j, -2-2j]
    expected: [4, 0.5, -2]

probes: [all]
