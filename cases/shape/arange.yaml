op: arange
cases:
  - name: table
    tier: smoke
    dtypes: [float32, int32]
    attrs: {start: 3, stop: 10, step: 3}
    expected: [3, 6, 9]

  - name: quarters
    dtypes: &floats [float16, bfloat16, float32, float64]
    attrs: {start: -0.5, stop: 0.625, step: 0.25}
    expected: [-0.5, -0.25, 0, 0.25, 0.5]

  - name: whole
    dtypes: [float32, float64, int32, int64, uint8]
    attrs: &whole {start: 3, stop: 120, step: 7}

  - {name: descending, dtypes: [float32, int32], attrs: {start: 40, stop: -30, step: -3}}
  - {name: stop-left-out, dtypes: [float32, float64], attrs: {start: -4, stop: 30, step: 2}}
  - {name: one-element, attrs: {start: 5, stop: 6, step: 100}}
  - {name: empty, dtypes: [float32, int64], attrs: {start: 2, stop: 2}}
  - {name: step-of-zero, raises: true, dtypes: [float32, int32], attrs: {stop: 3, step: 0}}

  # Adding the step again and again drifts, or stalls.
  - {name: tenths, dtypes: [float32, float64], attrs: {start: 0.3, stop: 410.05, step: 0.1}}
  - {name: past-the-significand, dtypes: [float16, bfloat16], attrs: {stop: 4096}}
  - {name: long, attrs: {stop: 66001}}

  # A detour through a float changes these.
  - {name: past-float32, dtypes: [float64, int32], attrs: {start: 16777217, stop: 16777236}}
  - {name: past-float64, dtypes: [int64, uint64], attrs: {start: 9007199254740993, stop: 9007199254741012}}

  # Every element fits the dtype, but stop - start does not.
  - {name: wide-span, dtypes: int8, attrs: {start: -120, stop: 120, step: 50}}
  - {name: wide-span, dtypes: int32, attrs: {start: -2000000000, stop: 2000000000, step: 900000001}}

  - {name: whole, tier: full, dtypes: [float16, bfloat16, int8, int16, uint16, uint32, uint64], attrs: *whole}
  - {name: positions, tier: full, dtypes: [float32, int32, int64], attrs: {stop: 1048576}}
  - {name: sixteenths, tier: full, dtypes: *floats, attrs: {start: 8, stop: -8, step: -0.0625}}
