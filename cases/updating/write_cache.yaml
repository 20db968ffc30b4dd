op: write_cache
x-usual: &usual
  attrs: {circular: true}
  inputs:
    cache: {shape: [rows, 2, 5, n]}
    update: {shape: [rows, 2, 3, n]}
    positions: {shape: [rows], range: [0, 14]}

cases:
  - name: table
    dtypes: [float16, bfloat16, float32, int8, int32, int64]
    attrs: {axis: 1}
    inputs: {cache: &cache [[1, 2, 3, 4], [5, 6, 7, 8]], update: &update [[-1, -2], [-3, -4]], positions: [2, 1]}
    expected: [[1, 2, -1, -2], [5, -3, -4, 8]]
  - {name: prefill, attrs: {axis: -1}, inputs: {cache: *cache, update: *update}}
  - name: of-nothing
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {axis: 1}
    inputs: {cache: *cache, update: {values: [], shape: [2, 0]}, positions: [0, 4]}
  - name: invalid-axis
    raises: true
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {axis: 3}
    inputs: {cache: *cache, update: *update}

probes:
  - {<<: *usual, use: every-bit, dtypes: [float32, float64, float8_e4m3fn], sizes: {rows: 2, n: 4127}}
  - {<<: *usual, use: subnormals, dtypes: [float16, bfloat16, float32, float64]}
  - {<<: *usual, use: degenerate-rows, dtypes: [float16, bfloat16, float32, float64], checks: grad}
  - {<<: *usual, use: layouts, dtypes: float32, checks: forward}
  - {<<: *usual, use: mixed-forms, dtypes: float64, checks: forward}
  - {<<: *usual, use: ordinary, tier: full}
