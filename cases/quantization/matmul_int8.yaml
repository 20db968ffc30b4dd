op: matmul_int8
cases:
  - name: table
    tier: smoke
    dtypes: [int8]
    inputs:
      x: [[100, -128, 7], [4, 127, -6]]
      y: [[100, 0], [-128, -1], [0, 3]]
    expected: [[26384, 149], [-15856, -145]]

  - name: zero-points
    dtypes: [uint8]
    inputs:
      x: [[0, 255], [10, 20]]
      y: [[255, 1], [0, 2]]
      x_zero_point: {values: 10, dtype: uint8}
      y_zero_point: {values: 128, dtype: uint8}
    expected: [[-32630, -29600], [-1280, -1260]]

  - name: past-24-bits
    description: An odd sum that float32 cannot hold.
    dtypes: [int8, uint8]
    inputs:
      x: {tile: [127], shape: [2, 2049]}
      y: {tile: [127], shape: [2049, 3]}
    expected: {tile: [33048321], shape: [2, 3]}

  - name: mismatched
    dtypes: [int8]
    inputs:
      x: [[1, 2, 3]]
      y: [[1, 2], [3, 4]]
    raises: true

probes:
  - use: [ordinary, integer-limits, mixed-forms]
    tier: standard
    dtypes: [int8]
    sizes: &columns {columns: 19}
    inputs: &signed
      x: &signed_x {shape: [rows, n], range: [-128, 127]}
      y: &signed_y {shape: [n, columns], range: [-128, 127]}
  - use: [ordinary, integer-limits]
    dtypes: [uint8]
    sizes: *columns
    inputs:
      x: &unsigned_x {shape: [rows, n], range: [0, 255]}
      y: &unsigned_y {shape: [n, columns], range: [0, 255]}
  - use: [ordinary, integer-limits]
    name: by-signed
    dtypes: [uint8]
    sizes: *columns
    inputs: &mixed {x: *unsigned_x, y: {<<: *signed_y, dtype: int8}}
  # Two such products do not fit the 16 bits in which some instructions add them.
  - use: ordinary
    name: pairs-past-16-bits
    dtypes: [uint8]
    sizes: *columns
    inputs: {x: {<<: *unsigned_x, range: [250, 255]}, y: {<<: *signed_y, dtype: int8, range: [120, 127]}}
  - use: ordinary
    name: by-unsigned
    dtypes: [int8]
    sizes: *columns
    inputs: {x: *signed_x, y: {<<: *unsigned_y, dtype: uint8}}
  - use: ordinary
    dtypes: [int8]
    vary: &tiles {rows: [1, 17, 32], n: [16, 127, 129], columns: [1, 16, 129]}
    inputs: *signed
  - {use: ordinary, dtypes: [int8], sizes: {rows: 17, columns: 4}, vary: {n: [0, 1, 4099]}, inputs: *signed}
  - {use: ordinary, dtypes: [int8], sizes: *columns, vary: {rows: [0]}, inputs: *signed}
  - {use: ordinary, name: by-signed, tier: full, dtypes: [uint8], vary: *tiles, inputs: *mixed}
  - use: ordinary
    name: zero-points
    dtypes: [int8]
    sizes: *columns
    inputs:
      <<: *signed
      x_zero_point: {shape: [], dtype: int8, range: [5, 100]}
      y_zero_point: {shape: [], dtype: int8, range: [-100, -5]}
  - use: ordinary
    name: per-column
    dtypes: [uint8]
    sizes: *columns
    inputs:
      x: *unsigned_x
      y: *unsigned_y
      x_zero_point: {shape: [], dtype: uint8, range: [129, 200]}
      y_zero_point: {shape: [columns], dtype: uint8, range: [50, 200]}
  - use: ordinary
    name: batched
    dtypes: [int8]
    inputs: {x: {shape: [2, 1, 5, n], range: [-128, 127]}, y: {shape: [3, n, 4], range: [-128, 127]}}
  - {use: ordinary, name: projection, tier: full, dtypes: [int8], sizes: {rows: 32, n: 768, columns: 768}, inputs: *signed}
