op: matmul_4bit
cases:
  - name: table
    tier: smoke
    dtypes: [float32, float16]
    description: The bytes 0x9B and 0x50 are the weights 3, 1, -8 and -3.
    inputs:
      x: {tile: [1, 2, 0.5, -1], shape: [1, 32]}
      weight: {tile: [0x9B, 0x50], shape: [16, 16], dtype: uint8}
      scale: {tile: [0.25, -0.5], shape: [16, 1]}
    expected: {tile: [8, -16], shape: [1, 16]}

probes:
  - use: [ordinary, small, large, one-sign, spikes, nan]
    without: [symbolic-length]  # `bytes` and `blocks` fix the length
    sizes: &sizes {out: 48, n: 96, bytes: 48, blocks: 3}
    inputs: &symmetric
      x: {shape: [rows, n]}
      weight: {shape: [out, bytes], dtype: uint8, range: [0, 255]}
      scale: {shape: [out, blocks], range: [-0.1, 0.1], ordinary: true}
  - use: [ordinary, constants]
    name: zero-points
    tier: standard
    sizes: *sizes
    inputs: &shifted
      <<: *symmetric
      zero_point: {shape: [out, 2], dtype: uint8, range: [0, 255]}
      bias: {shape: [out]}
  - {use: nan, name: everywhere, sizes: *sizes, inputs: {<<: *shifted, scale: {shape: [out, blocks], range: [-0.1, 0.1]}}}
  - {use: layouts, dtypes: [float32], sizes: *sizes, inputs: *symmetric}
  - {use: [ordinary, constants], name: tiles, tier: standard, dtypes: [float32], sizes: *sizes, vary: {rows: [1, 37], out: [5, 80]}, inputs: *shifted}
  - {use: ordinary, name: empty, sizes: {<<: *sizes, rows: 0}, inputs: *symmetric}
  - {use: ordinary, name: blocks-of-16, dtypes: [float32], attrs: {block_size: 16}, sizes: {<<: *sizes, blocks: 6}, inputs: *symmetric}
  - {use: ordinary, name: long, attrs: {block_size: 128}, sizes: {rows: 2, out: 16, n: 65664, bytes: 32832, blocks: 513}, inputs: *symmetric}
  - {use: ordinary, name: batched, dtypes: [float32], sizes: *sizes, inputs: {<<: *symmetric, x: {shape: [2, 3, n]}}}
  - {use: [ordinary, constants], name: projection, tier: full, sizes: {rows: 1, out: 2048, n: 2048, bytes: 1024, blocks: 64}, inputs: *symmetric}
