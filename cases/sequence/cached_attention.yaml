op: cached_attention
cases:
  - name: table
    tier: smoke
    description: The queries are zero, so each gets the mean of the values that it sees.
    attrs: {look_back: 1}
    inputs:
      query: {tile: [0], shape: [1, 1, 2, 8]}
      key: {tile: [1], shape: [1, 1, 2, 8]}
      value: {tile: [4, 4, 4, 4, 4, 4, 4, 4, -8, -8, -8, -8, -8, -8, -8, -8], shape: [1, 1, 2, 8]}
      past_key: {tile: [1], shape: [1, 1, 1, 8]}
      past_value: {tile: [1, 2], shape: [1, 1, 1, 8]}
    expected:
      outputs:
        - [[[[2.5, 3, 2.5, 3, 2.5, 3, 2.5, 3], [-2, -2, -2, -2, -2, -2, -2, -2]]]]
        - {tile: [1], shape: [1, 1, 3, 8]}
        - [[[[1, 2, 1, 2, 1, 2, 1, 2], [4, 4, 4, 4, 4, 4, 4, 4], [-8, -8, -8, -8, -8, -8, -8, -8]]]]

probes:
  - use: [ordinary, small, large, one-sign, spikes, nan]
    sizes: &token {rows: 2, new: 1, n: 19, features: 16}
    inputs: &step
      query: {shape: [rows, 6, new, features], range: [-2, 2]}
      key: {shape: [rows, 2, new, features], range: [-2, 2]}
      value: {shape: [rows, 2, new, features]}
      past_key: {shape: [rows, 2, n, features], range: [-2, 2]}
      past_value: {shape: [rows, 2, n, features]}
  - {use: layouts, dtypes: [float32], sizes: *token, inputs: *step}
  - {use: ordinary, name: chunk, attrs: {scale: 0.375}, sizes: &chunk {<<: *token, rows: 1, new: 5}, inputs: *step}
  - {use: ordinary, name: prompt, sizes: {<<: *token, new: 35, n: 0}, inputs: *step}
  - {use: ordinary, name: long, sizes: {<<: *token, rows: 1, n: 2051}, inputs: *step}
  - {use: [ordinary, nan], name: odd, dtypes: [float32], sizes: {<<: *token, features: 79}, inputs: *step}
  - {use: ordinary, name: wide, dtypes: [float32], sizes: {rows: 1, new: 1, n: 2, features: 4104}, attrs: {scale: 0.03125}, inputs: *step}
  - {use: ordinary, name: window, attrs: {look_back: 3}, sizes: *token, inputs: *step}
  - {use: ordinary, name: window, dtypes: [float32], sizes: *chunk, vary: {look_back: [0, 7, 21]}, inputs: *step}
  - {use: [ordinary, large], name: capped, attrs: {softcap: 2}, sizes: *chunk, inputs: *step}
  - {use: ordinary, name: decoding, tier: full, attrs: {look_back: 511, softcap: 50}, sizes: {rows: 1, new: 1, n: 1024, features: 128}, inputs: *step}
