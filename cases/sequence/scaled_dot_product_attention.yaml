op: scaled_dot_product_attention
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float64]
    inputs: &table
      query: [[[[1, 0], [0, 2], [1, -1]]]]
      key: [[[[1, 1], [2, 0], [0, -1]]]]
      value: [[[[1, 2], [3, -4], [-5, 6]]]]
    expected:
      - - - [1.3117752201704558, -0.8957350911186598]
          - [1.1010572244122376, 1.0613912459701618]
          - [0.44797823198316383, -0.3198704323271318]

  - name: causal
    tier: smoke
    attrs: {causal: true, scale: 0.25}
    inputs: *table
    expected: [[[[1, 2], [1.7550813375962908, -0.2652440127888726], [-0.12051711157962462, 0.7906096335411604]]]]

  - name: sees-nothing
    description: The second query may see no key. The others must not notice.
    inputs:
      <<: *table
      mask: [[[[true, false, true], [false, false, false], [false, true, true]]]]

  - name: nan-with-one-key
    description: Too few keys to fill a vector. A score of NaN does not mean that the query sees nothing.
    dtypes: [float32]
    checks: [forward]
    inputs: {query: [[[[.nan], [1]]]], key: [[[[1]]]], value: [[[[3]]]]}
    expected: [[[[.nan], [3]]]]

  - name: causal-and-masked
    attrs: {causal: true}
    checks: [forward, grad]
    inputs:
      query: {uniform: [-2, 2], shape: [2, 2, 9, 8]}
      key: {uniform: [-2, 2], shape: [2, 2, 9, 8]}
      value: {uniform: [-4, 4], shape: [2, 2, 9, 8]}
      mask: {tile: [true, false, true], shape: [2, 1, 9, 9]}

  - name: features-differ
    inputs:
      <<: *table
      key: [[[[1, 1, 1], [2, 0, 1], [0, -1, 1]]]]
    raises: true

x-usual: &usual
  sizes: &sizes {rows: 2, queries: 5, n: 19, features: 16}
  inputs: &plain
    query: &query {shape: [rows, 2, queries, features], range: [-2, 2]}
    key: &key {shape: [rows, 2, n, features], range: [-2, 2]}
    value: &value {shape: [rows, 2, n, features]}
x-forward: &forward {use: ordinary, dtypes: [float32], checks: [forward]}
x-both: &both {use: ordinary, dtypes: [float32], checks: [forward, grad]}

probes:
  - {<<: *usual, use: ordinary}
  - {<<: *usual, use: [small, large, one-sign, ties, spikes, nan], dtypes: [float32, float64], checks: [forward, grad]}
  - {<<: *usual, use: [small, large, one-sign, ties, spikes, nan], dtypes: [float16, bfloat16], checks: [forward]}
  - {<<: *usual, use: [small, one-sign, ties], tier: full, dtypes: [float16, bfloat16], checks: [grad]}
  - {<<: *usual, use: [layouts, empty], dtypes: [float32], checks: [forward]}
  - {<<: *usual, use: [mixed-forms, empty], dtypes: [float64], checks: [forward]}
  - {use: long, dtypes: [float32, float64, float16, bfloat16], checks: [forward],
     inputs: {query: {shape: [1, 1, 2, 4], range: [-1, 1], ordinary: true},
       key: {shape: [1, 1, n, 4], range: [-1, 1], ordinary: true}, value: {shape: [1, 1, n, 4], range: [1, 4]}}}
  - {<<: [*forward, *usual], name: wide, dtypes: [float32, float64, float16, bfloat16],
     attrs: {causal: true, scale: 0.03125}, sizes: {rows: 1, queries: 3, n: 4, features: 4099}}
  - {<<: [*forward, *usual], sizes: {rows: 1},
     vary: {causal: [false, true], queries: [1, 17, 129], n: [1, 16, 130], features: [15, 64]}}
  - {<<: [*both, *usual], name: causal, dtypes: [float32, float16], attrs: {causal: true},
     sizes: &square {<<: *sizes, queries: 19}}
  - {<<: [*both, *usual], name: causal, tier: full, dtypes: [bfloat16, float64], attrs: {causal: true}, sizes: *square}
  - {<<: [*both, *usual], name: scaled, attrs: {scale: 0.375}}
  - {use: [ordinary, large], name: masked, dtypes: [float32, float64, float16], checks: [forward, grad], sizes: *sizes,
     inputs: {<<: *plain, mask: {shape: [rows, 2, queries, n]}}}
  - {<<: *forward, name: padded, sizes: *sizes, inputs: {<<: *plain, mask: {shape: [rows, 1, 1, n]}}}
  - {<<: *forward, name: shared-mask, sizes: *sizes, inputs: {<<: *plain, mask: {shape: [queries, n]}}}
  - {<<: *both, name: biased, sizes: *sizes, inputs: {<<: *plain, bias: {shape: [1, 2, queries, n]}}}
  - {<<: *forward, name: masked-and-biased, sizes: *sizes,
     inputs: {<<: *plain, mask: {shape: [rows, 1, queries, n]}, bias: {shape: [rows, 2, queries, n]}}}
  # A kernel that takes the keys block by block meets whole blocks that are hidden.
  - {use: masked, dtypes: [float32, float64, float16, bfloat16], checks: [forward],
     sizes: {<<: *sizes, rows: 1, n: 600},
     inputs: {query: {<<: *query, ordinary: true}, key: {<<: *key, ordinary: true},
       value: {<<: *value, ordinary: true}, bias: {shape: [rows, 2, queries, n]}}}
  - {<<: *forward, name: grouped, sizes: *sizes, vary: {heads: [1, 2]},
     inputs: &grouped {query: {<<: *query, shape: [rows, 6, queries, features]},
       key: {<<: *key, shape: [rows, heads, n, features]}, value: {shape: [rows, heads, n, features]}}}
  - {use: ordinary, name: grouped, tier: full, dtypes: [float32], checks: [grad], sizes: {<<: *sizes, heads: 2},
     inputs: *grouped}
  - {<<: *forward, name: narrow-values, sizes: *sizes, inputs: {<<: *plain, value: {shape: [rows, 2, n, 7]}}}
  - {<<: [*both, *usual], name: window, attrs: {look_back: 3, look_ahead: 2}, sizes: *square}
  - {<<: [*forward, *usual], name: window-causal, attrs: {causal: true, look_back: 4}, sizes: *square}
  - {<<: *forward, name: capped, attrs: {causal: true, softcap: 2}, sizes: *square,
     inputs: {<<: *plain, bias: {shape: [queries, n]}}}
  - {<<: *forward, name: lengths, sizes: {<<: *sizes, rows: 4}, vary: {causal: [false, true]},
     inputs: {<<: *plain, key_lengths: {shape: [rows], range: [5, 19]}}}
  # Several tiles of queries and keys. With impulses for values, each result is one key's weight.
  - &tiles {use: [ordinary, impulses], name: tiles, dtypes: [float16, bfloat16], checks: [forward, grad],
     sizes: &tile-sizes {rows: 1, queries: 35, n: 259, features: 16},
     inputs: &tile-inputs {query: {<<: *query, ordinary: true}, key: {<<: *key, ordinary: true}, value: *value}}
  - {<<: *tiles, name: tiles-causal, attrs: {causal: true}, sizes: {<<: *tile-sizes, queries: 131, n: 131}}
  - {<<: *tiles, name: tiles-masked, inputs: {<<: *tile-inputs, mask: {shape: [rows, 2, queries, n]}}}
  - {<<: *tiles, name: tiles-biased, inputs: {<<: *tile-inputs, bias: {shape: [rows, 2, queries, n], ordinary: true}}}
  - {<<: *tiles, name: tiles-padded, checks: [forward], sizes: {rows: 3, queries: 5, n: 1031, features: 16},
     inputs: {<<: *tile-inputs, mask: {shape: [rows, 1, 1, n]}}}
  - {<<: *tiles, use: ordinary, name: tiles-grouped, attrs: {causal: true, scale: 0.0625},
     sizes: {rows: 1, heads: 2, queries: 19, n: 35, features: 128}, inputs: *grouped}
  - &more-tiles {<<: *tiles, use: ordinary, name: many-heads, sizes: {}, dtypes: [float16, bfloat16, float32],
     attrs: {causal: true}, inputs: {query: &heads {shape: [2, 35, 5, 8], range: [-2, 2]}, key: *heads, value: *heads}}
  - {<<: *more-tiles, name: long-causal,
     inputs: {query: &tokens {shape: [1, 1, 515, 8], range: [-2, 2]}, key: *tokens, value: *tokens}}
  # The gradient of a query sums over the keys, and those of a key and a value over the queries.
  - {<<: *more-tiles, name: many-keys, attrs: {}, sizes: {rows: 1, queries: 3, n: 4099, features: 8}, inputs: *tile-inputs}
  - {<<: *more-tiles, name: many-queries, attrs: {}, sizes: {rows: 1, queries: 4099, n: 3, features: 8}, inputs: *tile-inputs}
  - {use: long-backward,
     inputs: {query: {shape: [1, 1, 2, 4], range: [-2, 2], ordinary: true},
       key: {shape: [1, 1, n, 4], range: [-2, 2], ordinary: true}, value: {shape: [1, 1, n, 4]}}}
  - {<<: *both, name: transformer-block, tier: full, dtypes: [float32, bfloat16], vary: {causal: [false, true]},
     inputs: {query: {shape: [1, 12, 128, 64], range: [-2, 2]}, key: {shape: [1, 12, 128, 64], range: [-2, 2]},
       value: {shape: [1, 12, 128, 64]}}}
  - {<<: *forward, name: decoding, tier: full, dtypes: [float32, float16],
     inputs: {query: {shape: [1, 32, 1, 128], range: [-2, 2]}, key: {shape: [1, 8, 1025, 128], range: [-2, 2]},
       value: {shape: [1, 8, 1025, 128], range: [0, 4]}}}
