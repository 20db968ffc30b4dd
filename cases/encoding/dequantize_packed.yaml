op: dequantize_packed
cases:
  - name: table
    description: Every two bytes are 0x00 and 0x3A. As the scale that is 0.75; the low halves come before the high ones.
    dtypes: uint8
    attrs: {format: q4_0, shape: [2, 32]}
    inputs: {x: {tile: [0x00, 0x3A], shape: [36]}}
    expected: {tile: [-6, 1.5, -6, 1.5, -6, 1.5, -6, 1.5, -6, 1.5, -6, 1.5, -6, 1.5, -6, 1.5,
                      -6, -3.75, -6, -3.75, -6, -3.75, -6, -3.75, -6, -3.75, -6, -3.75, -6, -3.75, -6, -3.75],
               shape: [2, 32], dtype: float32}
  - {name: empty, tier: full, dtypes: uint8, attrs: {format: q8_0, shape: [0, 32]}, inputs: {x: {values: [], shape: [0]}}}

# Random bytes, so that scales have every size.
x-bytes: &bytes {use: ordinary, inputs: {x: {shape: [bytes], range: [0, 255], ordinary: true}}}
probes:
  - {<<: *bytes, name: q4_0, attrs: {format: q4_0, shape: [3, 512]}, sizes: {bytes: 864}}
  - {<<: *bytes, name: q4_1, tier: full, attrs: {format: q4_1, shape: [3, 512]}, sizes: {bytes: 960}}
  - {<<: *bytes, name: q5_0, tier: full, attrs: {format: q5_0, shape: [3, 512]}, sizes: {bytes: 1056}}
  - {<<: *bytes, name: q5_1, attrs: {format: q5_1, shape: [3, 512]}, sizes: {bytes: 1152}}
  - {<<: *bytes, name: q8_0, attrs: {format: q8_0, shape: [3, 512]}, sizes: {bytes: 1632}}
  - {<<: *bytes, name: q8_1, tier: full, attrs: {format: q8_1, shape: [3, 512]}, sizes: {bytes: 1728}}
  - {<<: *bytes, name: q2_k, tier: full, attrs: {format: q2_k, shape: [3, 512]}, sizes: {bytes: 504}}
  - {<<: *bytes, name: q3_k, tier: full, attrs: {format: q3_k, shape: [3, 512]}, sizes: {bytes: 660}}
  - {<<: *bytes, name: q4_k, attrs: {format: q4_k, shape: [3, 512]}, sizes: {bytes: 864}}
  - {<<: *bytes, name: q5_k, tier: full, attrs: {format: q5_k, shape: [3, 512]}, sizes: {bytes: 1056}}
  - {<<: *bytes, name: q6_k, attrs: {format: q6_k, shape: [3, 512]}, sizes: {bytes: 1260}}
  - {<<: *bytes, name: q8_k, tier: full, attrs: {format: q8_k, shape: [3, 512]}, sizes: {bytes: 1752}}
  - {<<: *bytes, name: iq4_nl, tier: full, attrs: {format: iq4_nl, shape: [3, 512]}, sizes: {bytes: 864}}
  - {<<: *bytes, name: iq4_xs, tier: full, attrs: {format: iq4_xs, shape: [3, 512]}, sizes: {bytes: 816}}
  - {<<: *bytes, name: mxfp4, attrs: {format: mxfp4, shape: [3, 512]}, sizes: {bytes: 816}}
  - {<<: *bytes, attrs: {format: q4_k, shape: [3, 512]}, sizes: {bytes: 864}, vary: {to: [float16]}}
